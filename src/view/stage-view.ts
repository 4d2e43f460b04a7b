import { FogOverlay } from 'duskward/fog/three';
import { DirectionalLight, HemisphereLight, Scene } from 'three';
import { KnownWalls } from '../world/known-walls.js';
import { isVast, type Point, type Scenery } from '../world/level.js';
import type { PlayerView } from '../protocol/player-view.js';
import { overlaySettingsOf, type Tuning } from '../content/tuning.js';
import { Cast } from './actors/cast.js';
import { FlareLight } from './effects/flare-light.js';
import { Flyers } from './effects/flyers.js';
import { Markers } from './effects/markers.js';
import { Missiles } from './effects/missiles.js';
import { Particles } from './effects/particles.js';
import { Rain } from './effects/rain.js';
import { CUES } from './effects/cues.js';
import { SmokeClouds } from './effects/smoke-clouds.js';

import { FollowCamera, PITCH } from './follow-camera.js';
import type { Frame } from './frame.js';
import { type Look, LOOK_NUMBERS, lookUniforms } from './look.js';
import { disposeMeshes, softDisc } from './materials.js';
import { buildScenery, type BuiltScenery } from './scenery/build-scenery.js';
import { StreamedScenery } from './scenery/streamed-scenery.js';
import { Fires } from './scenery/moving/fires.js';
import { LanternLight } from './scenery/moving/lantern-light.js';
import { Mechanisms } from './scenery/moving/mechanisms.js';
import { StealthSigns } from './stealth/stealth-signs.js';
import { STAGE_PALETTES, themeOf } from './themes.js';
import { TimedSightWorld } from './timed-sight-world.js';
import { ExploredMask } from './explored-mask.js';
import type { Knowledge } from '../protocol/knowledge.js';
import { Troops } from './actors/troops.js';
import { Watchtowers } from './scenery/moving/watchtowers.js';

/** World units. With sight tuned past this, unexplored props are in view and must not hide. */
const LOOK_REACH = 16;
const SWORD_LENGTH = 3;
/** A larger level gets larger cells, so that its height map stays quick to build. */
const MOST_HEIGHT_CELLS = 2048;

const isNear = (first: Point, second: Point) =>
  Math.abs(first.x - second.x) + Math.abs(first.z - second.z) < SWORD_LENGTH;

/** One stage as a scene. All that it knows of play comes from the PlayerView that it is shown. */
export class StageView {
  readonly scene = new Scene();
  readonly camera: FollowCamera;
  /**
   * The blockers of the view that is drawn. With the fog off, that view shows the true state, so
   * this cannot be the SightWorld of the player's memory, which must never learn it.
   */
  readonly walls = new TimedSightWorld();
  readonly fog: FogOverlay;
  readonly cast: Cast;
  readonly troops: Troops;
  readonly watchtowers: Watchtowers | undefined;
  readonly markers: Markers;
  readonly exploredMask: ExploredMask;
  readonly mechanisms: Mechanisms;
  readonly fires: Fires;
  readonly rain: Rain;
  readonly bats: Flyers;
  readonly moths: Flyers;
  readonly particles: Particles;
  readonly flare: FlareLight;
  readonly stealth: StealthSigns;
  look: Look = 'lit';
  reducesMotion = false;
  /** 0 to 1. */
  shakeShare = 1;
  private readonly scenery: BuiltScenery;
  private readonly knownWalls: KnownWalls;
  private readonly disc = softDisc();
  private readonly lantern = new LanternLight();
  private readonly eyes = [this.lantern.eye];
  private readonly smoke: SmokeClouds;
  private readonly missiles = new Missiles();

  constructor(
    scenery: Scenery,
    tuning: Tuning,
    private readonly knowledge: Knowledge,
  ) {
    const { explored, team } = knowledge;
    const { width, depth } = scenery;
    this.knownWalls = new KnownWalls(this.walls, scenery);
    const { ground } = this.knownWalls;
    this.camera = new FollowCamera(ground, scenery);
    this.exploredMask = new ExploredMask(explored);
    this.fog = new FogOverlay({
      world: this.walls,
      explored,
      team,
      heights: {
        width,
        depth,
        cellSize: Math.max(0.25, Math.max(width, depth) / MOST_HEIGHT_CELLS),
        groundY: (x, z) => ground.heightAt(x, z),
      },
    });
    // Before the shaders are compiled, so that the first pool compiles nothing.
    this.fog.setLights([]);
    this.cast = new Cast(scenery, this.walls, this.disc);
    this.troops = new Troops(scenery, this.camera, this.disc);
    this.watchtowers = scenery.field && new Watchtowers(scenery.field, ground);
    this.smoke = new SmokeClouds(ground, this.disc);
    this.markers = new Markers(scenery, ground, this.camera);
    this.mechanisms = new Mechanisms(scenery, ground, this.exploredMask);
    this.scenery = isVast(scenery) ? new StreamedScenery(scenery, ground) : buildScenery(scenery);
    this.fires = new Fires(scenery, ground, this.disc, this.exploredMask, this.scenery.firelight);
    this.particles = new Particles(ground, this.exploredMask);
    this.rain = new Rain(scenery, this.exploredMask);
    this.bats = new Flyers('bats', scenery, this.exploredMask);
    this.moths = new Flyers('moths', scenery, this.exploredMask);
    this.flare = new FlareLight(this.walls, tuning);
    this.stealth = new StealthSigns(this, ground, tuning);
    this.retune(tuning);

    // These three are all the lights there ever are: a change in their number recompiles shaders.
    const palette = STAGE_PALETTES[themeOf(scenery)];
    const sky = new HemisphereLight(palette.sky, palette.bounce, 1.75);
    const moon = new DirectionalLight(palette.moon, 1.65);
    moon.position.set(-5, 8, 3.5);
    this.scene.add(sky, moon, this.lantern.light);
    this.scene.add(this.scenery.root, this.mechanisms.root, this.fires.root, this.fog.mesh);
    this.scene.add(
      this.cast.root,
      this.markers.root,
      this.particles.mesh,
      this.troops.root,
      this.missiles.mesh,
    );
    this.scene.add(
      this.rain.mesh,
      this.bats.mesh,
      this.moths.mesh,
      this.smoke.mesh,
      this.flare.mesh,
      this.stealth.root,
    );
    if (this.watchtowers) this.scene.add(this.watchtowers.root);
  }

  retune(tuning: Tuning): void {
    this.lantern.tuning = tuning;
    this.walls.padding = tuning.padding;
    this.fog.configure(overlaySettingsOf(tuning));
  }

  /** Shows the view as it is, as at the start or after a retry. */
  jumpTo(view: PlayerView): void {
    this.knownWalls.follow(view);
    this.camera.isPanned = false;
    this.cast.jumpTo(view);
    this.troops.jumpTo(view);
    this.mechanisms.jumpTo(view);
    this.fires.jumpTo(view);
    this.lantern.jumpTo(view);
    this.particles.clear();
    this.flare.clear();
    this.stealth.clear();
  }

  /** Call after every tick, drawn or not. */
  follow(view: PlayerView): void {
    this.knownWalls.follow(view);
    this.cast.follow(view);
    this.troops.follow(view);
    this.flare.follow(view);
    this.stealth.follow(view);
    for (const event of view.events) {
      const cue = CUES[event.type];
      if (cue.burst) this.particles.burst(event, cue.burst);
      const isOwn = event.actorId === view.hero.id;
      if (isOwn && (event.type === 'hurt' || event.type === 'rise')) this.camera.isPanned = false;
      // Others' fights would never let the screen rest.
      const isFelt =
        isOwn ||
        view.allies.length === 0 ||
        (view.hero.action !== 'none' && isNear(event, view.hero));
      if (cue.shake && isFelt && !this.reducesMotion) {
        this.camera.shake = Math.max(this.camera.shake, cue.shake * this.shakeShare);
      }
    }
  }

  /** Moves everything to where it belongs in this frame. */
  arrange(view: PlayerView, frame: Frame): void {
    const { hero } = this.cast;
    this.cast.draw(view, frame);
    this.camera.follow(hero.root.position, frame);
    this.markers.draw(view, frame);
    this.mechanisms.draw(view, frame);
    this.fires.draw(view, frame);
    this.particles.draw(frame);
    this.troops.draw(view, frame);
    this.watchtowers?.draw(view, frame);
    this.missiles.draw(view, frame);
    this.smoke.draw(view, frame);
    this.flare.draw(view, frame);
    this.stealth.draw(view, frame);
    this.rain.draw(this.camera.focus, frame);
    this.bats.draw(frame);
    this.moths.draw(frame);
    this.applyLook();

    const { camera, focus } = this.camera;
    this.lantern.draw(view, hero.root.position, frame, !this.reducesMotion);
    const toCorner = Math.hypot(camera.right, camera.top / Math.sin(PITCH));
    this.scenery.cover?.(focus, toCorner);
    this.fog.setLights(this.fires.poolsNear(focus, toCorner, this.cast.lamps()));
    this.fog.update(camera, this.eyes, frame.seconds);
  }

  dispose(): void {
    this.fog.dispose();
    this.cast.dispose();
    this.troops.dispose();
    disposeMeshes(this.scene);
    this.disc.dispose();
  }

  private applyLook(): void {
    const { columns, rows, cellSize } = this.knowledge.explored;
    lookUniforms.uLook.value = LOOK_NUMBERS[this.look];
    lookUniforms.uLantern.value = this.fog.enabled ? (this.fog.settings.lantern ?? 0) : 0;
    lookUniforms.uSeen.value = this.fog.exploredTexture;
    const hidesProps = this.exploredMask.isOn && this.fog.settings.radius <= LOOK_REACH;
    lookUniforms.uSeenScale.value.x = hidesProps ? 1 / (columns * cellSize) : 0;
    lookUniforms.uSeenScale.value.y = 1 / (rows * cellSize);
  }
}
