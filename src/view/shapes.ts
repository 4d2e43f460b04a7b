import {
  BoxGeometry,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  Vector3,
} from 'three';

export type Triple = [x: number, y: number, z: number];

export interface Part {
  /** Its centre. */
  at: Triple;
  /** Full width, height and depth. */
  size: Triple;
  color: ColorRepresentation;
  /** Radians, applied in the order Z, X, Y. */
  turn?: Triple;
  /** The top's width as a share of the bottom's. 0 makes a point. */
  taper?: number;
  /** Multiplies the colour. Above 1 it seems to glow. */
  brightness?: number;
}

const corners = (geometry: BufferGeometry) =>
  (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute('position').array;

const BOX = corners(new BoxGeometry());
const BALL = corners(new IcosahedronGeometry(0.58));
const prisms = new Map<number, ArrayLike<number>>();

const placement = new Matrix4();
const rotation = new Quaternion();
const angles = new Euler();
const centre = new Vector3();
const scale = new Vector3();
const corner = new Vector3();
const tint = new Color();

/** Gathers flat-coloured shapes into one triangle list. */
export class Shapes {
  readonly positions: number[] = [];
  readonly colors: number[] = [];
  /** The height from which `moveTo` places shapes. */
  lift = 0;
  private readonly frame = new Matrix4();

  /** Later shapes are placed from here, turned by `heading` radians from +X toward +Z. */
  moveTo(x: number, z: number, heading = 0): this {
    this.frame.makeRotationY(-heading).setPosition(x, this.lift, z);
    return this;
  }

  box(part: Part): this {
    return this.add(BOX, part);
  }

  ball(part: Part): this {
    return this.add(BALL, part);
  }

  prism(sides: number, part: Part): this {
    const shape = prisms.get(sides) ?? corners(new CylinderGeometry(0.5, 0.5, 1, sides));
    prisms.set(sides, shape);
    return this.add(shape, part);
  }

  /** A convex polygon, anticlockwise as seen from its front. */
  polygon(points: Triple[], color: ColorRepresentation, brightness = 1): this {
    tint.set(color).multiplyScalar(brightness);
    for (let index = 2; index < points.length; index++) {
      for (const point of [points[0], points[index - 1], points[index]]) {
        this.push(corner.fromArray(point).applyMatrix4(this.frame));
      }
    }
    return this;
  }

  /** A triangle with a colour at each corner. */
  blend(triangle: { at: Triple; color: Color }[], brightness: number): this {
    for (const { at, color } of triangle) {
      tint.copy(color).multiplyScalar(brightness);
      this.push(corner.fromArray(at).applyMatrix4(this.frame));
    }
    return this;
  }

  toGeometry(): BufferGeometry {
    return geometryOf(this.positions, this.colors);
  }

  private add(shape: ArrayLike<number>, part: Part): this {
    const { at, size, color, turn = [0, 0, 0], taper = 1, brightness = 1 } = part;
    rotation.setFromEuler(angles.set(...turn, 'YXZ'));
    placement
      .compose(centre.fromArray(at), rotation, scale.fromArray(size))
      .premultiply(this.frame);
    tint.set(color).multiplyScalar(brightness);
    for (let index = 0; index < shape.length; index += 3) {
      corner.fromArray(shape, index);
      const width = 1 + (taper - 1) * (corner.y + 0.5);
      corner.x *= width;
      corner.z *= width;
      this.push(corner.applyMatrix4(placement));
    }
    return this;
  }

  private push(point: Vector3): void {
    this.positions.push(point.x, point.y, point.z);
    this.colors.push(tint.r, tint.g, tint.b);
  }
}

/** No normals: flat shading works them out on the GPU. */
export function geometryOf(
  positions: number[] | Float32Array,
  colors: number[] | Float32Array,
): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** A level rectangle that faces up. */
export function rectangle(
  minX: number,
  minZ: number,
  maxX: number,
  maxZ: number,
  y: number,
): Triple[] {
  return [
    [minX, y, minZ],
    [minX, y, maxZ],
    [maxX, y, maxZ],
    [maxX, y, minZ],
  ];
}
