import type { MapLevel } from 'duskward/maps';
import { quote } from '../../data/quote.js';
import type { MapFiles, MapSource } from '../level/draft.js';
import { readAgain } from '../map/open-map.js';
import { ArtPainter } from './art-painter.js';
import { GroundArt } from './ground-art.js';
import { decodePictures } from './pictures.js';

/** Under the art. Where a picture is absent, the floor may be too, so it is the lab's own ground. */
const BACKGROUNDS = { whole: '#1b2230', inPart: '#7d9b92' };

/** Keeps the art of the map that is open. That of any other is let go, and made again if need be. */
export class ArtLoader {
  private id: string | undefined;
  private art: GroundArt | undefined;
  private offered: { id: string; map: MapLevel } | undefined;

  constructor(
    private readonly onPainted: () => void,
    private readonly warn: (message: string) => void,
  ) {}

  /** Saves reading the files of a map that is about to open a second time. */
  offer({ id }: MapSource, map: MapLevel): void {
    this.offered = { id, map };
  }

  /** Undefined until it is ready. */
  artOf(source: MapSource | undefined): GroundArt | undefined {
    if (source?.id === this.id) return this.art;
    const map = this.offered?.id === source?.id ? this.offered?.map : undefined;
    this.offered = undefined;
    this.id = source?.id;
    this.art?.dispose();
    this.art = undefined;
    if (source?.hasArt && source.files)
      this.load(source, source.files, map).catch((error: Error) =>
        this.warn(`The map’s art cannot be drawn. ${error.message}`),
      );
    return undefined;
  }

  private async load({ id, path }: MapSource, files: MapFiles, read?: MapLevel): Promise<void> {
    const map = read ?? (await readAgain(path, files));
    const { art } = map;
    const blobs = art.pictures.map(({ path: wanted = '', bytes }) =>
      bytes ? new Blob([bytes as BlobPart]) : files.used.get(wanted)?.file,
    );
    const pictures = await decodePictures(art.pictures, blobs);
    if (id !== this.id || this.art) return;
    const unread = art.pictures.find((_, index) => blobs[index] && !pictures[index]);
    if (unread) {
      const name = unread.path ? quote(unread.path) : 'The map’s picture';
      this.warn(`${name} cannot be drawn: it is damaged, too large, or no picture.`);
    }
    if (!pictures.some(Boolean)) return;
    const isWhole = pictures.every(Boolean) && map.missing.length === 0;
    const background = art.background ?? BACKGROUNDS[isWhole ? 'whole' : 'inPart'];
    this.art = new GroundArt(new ArtPainter(art, pictures, background), map, this.onPainted);
    this.onPainted();
  }
}
