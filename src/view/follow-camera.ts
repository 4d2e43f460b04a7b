import { MathUtils, OrthographicCamera, Vector3 } from 'three';
import type { Point, Scenery } from '../world/level.js';
import type { Frame } from './frame.js';
import type { Ground } from '../world/ground.js';

export const PITCH = MathUtils.degToRad(58);
/** Turns a shape in the XY plane to face the camera, which never turns. */
export const FACE_CAMERA = -PITCH;

const SINE = Math.sin(PITCH);
const COSINE = Math.cos(PITCH);
const DISTANCE = 100;
/** Keeps the hero over 32 px tall on the smallest phone. */
const LEAST_PIXELS_PER_UNIT = 24;
/** The side of a square with the area that a large screen shows, in world units. */
const VIEW_SIZE = 27;
/** World units. The pointer aims at chests, not at feet. */
const AIM_HEIGHT = 0.9;
const LEAD_SHARE = 0.16;
const MOST_LEAD = 1.8;
const FOLLOW_RATE = 5;
/** World units between a marker and the edge of the screen. */
const EDGE_GAP = 0.9;
/** Units a second. */
const PAN_SPEED = 30;
/** World units down the view ray between tries for the ground. */
const RAY_STEP = 0.1;

/** A place on the page, in CSS pixels. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** An orthographic camera that follows the hero, with a slight lead toward the aim. */
export class FollowCamera {
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * DISTANCE);
  /** The point on the ground in the middle of the screen. */
  readonly focus = new Vector3();
  /** From the hero to what they aim at. */
  readonly aim: Point = { x: 0, z: 0 };
  /** 0 to 1. It dies away by itself. */
  shake = 0;
  /** CSS pixels at the top and bottom of the screen that the HUD may cover. */
  readonly covered = { top: 0, bottom: 0 };
  /** Which way the player pushes the view, from -1 to 1. */
  private readonly panning: Point = { x: 0, z: 0 };
  /** It has left the hero, to look through allies' eyes. */
  isPanned = false;
  /** Read on the next resize. */
  zoom = 1;
  private readonly lead: Point = { x: 0, z: 0 };
  private width = 1;
  private height = 1;
  private pixelsPerUnit = 1;
  private overview: Scenery | undefined;

  constructor(
    private readonly ground: Ground,
    private readonly bounds: Scenery,
  ) {
    this.camera.rotation.x = -PITCH;
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    const { camera, overview } = this;
    this.width = width;
    this.height = height;
    this.pixelsPerUnit = overview
      ? Math.min(width / overview.width, height / (overview.depth * SINE + 3))
      : this.zoom * Math.max(LEAST_PIXELS_PER_UNIT, Math.sqrt(width * height) / VIEW_SIZE);
    camera.right = width / this.pixelsPerUnit / 2;
    camera.top = height / this.pixelsPerUnit / 2;
    camera.left = -camera.right;
    camera.bottom = -camera.top;
    camera.updateProjectionMatrix();
  }

  /** Frames the whole stage from now on. */
  showAll(scenery: Scenery): void {
    this.overview = scenery;
    this.resize(this.width, this.height);
  }

  get canPan(): boolean {
    return this.bounds.hasAllies === true;
  }

  /** Moves the view this way, at full speed for a length of 1, until it is told otherwise. */
  push({ x, z }: Point): void {
    this.panning.x = x;
    this.panning.z = z;
  }

  panTo({ x, z }: Point): void {
    this.isPanned = true;
    this.focus.x = MathUtils.clamp(x, 0, this.bounds.width);
    this.focus.z = MathUtils.clamp(z, 0, this.bounds.depth);
  }

  follow(hero: Vector3, frame: Frame): void {
    const { lead, aim, focus, camera, overview, panning } = this;
    const aimLength = Math.sqrt(aim.x * aim.x + aim.z * aim.z);
    const share = Math.min(LEAD_SHARE, MOST_LEAD / Math.max(aimLength, 1));
    const ease = 1 - Math.exp(-FOLLOW_RATE * frame.seconds);
    lead.x += (aim.x * share - lead.x) * ease;
    lead.z += (aim.z * share - lead.z) * ease;
    if (overview) {
      focus.set(overview.width / 2, 0, overview.depth / 2 - 1);
    } else if (this.isPanned || panning.x !== 0 || panning.z !== 0) {
      focus.x += panning.x * PAN_SPEED * frame.seconds;
      focus.z += panning.z * PAN_SPEED * frame.seconds;
      this.panTo(focus);
    } else {
      focus.x = hero.x + lead.x;
      focus.y = hero.y;
      focus.z = hero.z + lead.z - 0.5;
    }

    this.shake = Math.max(0, this.shake - frame.seconds * 3.2);
    const jolt = this.shake * this.shake * 0.35;
    camera.position.x = focus.x + Math.sin(frame.time * 71) * jolt;
    camera.position.y = focus.y + DISTANCE * SINE;
    camera.position.z = focus.z + DISTANCE * COSINE + Math.sin(frame.time * 89 + 1) * jolt;
    camera.updateMatrixWorld();
  }

  /** The place under a point of the screen. */
  groundUnder(screen: ScreenPoint): Point {
    const ray = this.rayUnder(screen);
    const place = { x: ray.x, z: ray.z };
    for (let y = this.ground.highest; y > -RAY_STEP; y -= RAY_STEP) {
      place.z = ray.z + ((Math.max(0, y) + AIM_HEIGHT) * COSINE) / SINE;
      if (this.ground.heightAt(place.x, place.z) >= y - RAY_STEP / 2) break;
    }
    return place;
  }

  /** Where the view ray under a point of the screen meets a height of 0, and how it slopes. */
  rayUnder(screen: ScreenPoint): Point & { runZ: number } {
    const down = (screen.y - this.height / 2) / this.pixelsPerUnit;
    return {
      x: this.focus.x + (screen.x - this.width / 2) / this.pixelsPerUnit,
      z: this.focus.z + (down - this.focus.y * COSINE) / SINE,
      runZ: COSINE / SINE,
    };
  }

  toScreen(x: number, y: number, z: number): ScreenPoint {
    const clip = new Vector3(x, y, z).project(this.camera);
    return { x: ((clip.x + 1) / 2) * this.width, y: ((1 - clip.y) / 2) * this.height };
  }

  /** False only if no part of a character there, or of what lies within `reach` of it, could be on the screen. */
  mayShow(place: Point, reach = 0): boolean {
    const { focus, camera } = this;
    return (
      Math.abs(place.x - focus.x) - reach < camera.right + 4 &&
      (Math.abs(place.z - focus.z) - reach) * SINE < camera.top + 5
    );
  }

  /**
   * As `clampToEdge`, but to an oval, which keeps clear of the HUD's corners too. The result is
   * `gap` world units inside it, and as high as the focus.
   */
  clampToOval(place: Point & { y: number }, gap: number): Vector3 | undefined {
    const { focus, camera, pixelsPerUnit, covered } = this;
    const across = place.x - focus.x;
    const down = (place.z - focus.z) * SINE - (place.y - focus.y) * COSINE;
    const roomDown = camera.top - (down < 0 ? covered.top : covered.bottom) / pixelsPerUnit;
    const share =
      1 / Math.hypot(across / (camera.right - gap), down / Math.max(gap, roomDown - gap));
    if (share >= 1) return undefined;
    return new Vector3(across * share, 0, (down * share) / SINE).add(focus);
  }

  /** If the place is off the screen, returns the ground in its direction just clear of the HUD. */
  clampToEdge(place: Point): Point | undefined {
    const { focus, camera, pixelsPerUnit, covered } = this;
    const across = place.x - focus.x;
    const down = (place.z - focus.z) * SINE;
    const roomAcross = camera.right - EDGE_GAP;
    const roomDown = camera.top - (down < 0 ? covered.top : covered.bottom) / pixelsPerUnit;
    if (Math.abs(across) <= camera.right && Math.abs(down) <= roomDown) return undefined;
    const share = Math.min(roomAcross / Math.abs(across), (roomDown - EDGE_GAP) / Math.abs(down));
    return { x: focus.x + across * share, z: focus.z + (place.z - focus.z) * share };
  }
}
