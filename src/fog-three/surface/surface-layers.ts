import { Color, SRGBColorSpace } from 'three';
import type { ExploredMap, SightWorld, TeamGrid, Vec3 } from '../../fog/index.js';
import { ExploredLayer } from '../explored-layer.js';
import type { ResolvedSettings } from '../settings.js';
import type { FogEye } from '../sources.js';
import { TeamLayer } from '../team-layer.js';
import { SurfaceSight } from './surface-sight.js';

/** All that a SurfaceFog's shaders read, on either renderer. */
export class SurfaceLayers {
  readonly sight: SurfaceSight;
  readonly explored: ExploredLayer | undefined;
  readonly team: TeamLayer | undefined;
  readonly uniforms = {
    uStrength: { value: 1 },
    uColor: { value: new Color() },
    uMaxOpacity: { value: 0 },
    uLantern: { value: 0 },
    uTargetHeight: { value: 0 },
  };

  constructor(
    { world, explored, team }: { world: SightWorld; explored?: ExploredMap; team?: TeamGrid },
    settings: ResolvedSettings,
  ) {
    if (explored !== undefined) this.explored = new ExploredLayer(explored);
    if (team !== undefined) this.team = new TeamLayer(world, team);
    this.sight = new SurfaceSight(world, settings);
  }

  configure(settings: ResolvedSettings & { targetHeight: number }): void {
    const { uniforms } = this;
    this.sight.configure(settings);
    new Color(settings.color).getRGB(uniforms.uColor.value, SRGBColorSpace);
    uniforms.uMaxOpacity.value = settings.maxOpacity;
    uniforms.uLantern.value = settings.lantern;
    uniforms.uTargetHeight.value = settings.targetHeight;
  }

  /** Makes the next update show the present at once. */
  forget(): void {
    this.sight.forget();
    if (this.team) this.team.seconds = Infinity;
  }

  update(eyes: Vec3 | readonly FogEye[]): void {
    this.sight.update(eyes);
    this.explored?.update(this.sight.origin);
    this.team?.update(this.sight.origin);
  }

  dispose(): void {
    this.sight.dispose();
    this.explored?.texture.dispose();
    this.team?.texture.dispose();
  }
}
