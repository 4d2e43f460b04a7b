// One row of uPoses is a whole pose: three texels for each joint, the rows of its matrix.
uniform highp sampler2D uPoses;
attribute float joint;
// The pose's row, the opacity, and the flash of a hit.
attribute vec3 act;
varying vec2 vFade;

vec3 posed(vec3 point) {
  ivec2 at = ivec2(int(joint) * 3, int(act.x));
  vec4 whole = vec4(point, 1.0);
  vFade = act.yz;
  return vec3(
    dot(texelFetch(uPoses, at, 0), whole),
    dot(texelFetch(uPoses, at + ivec2(1, 0), 0), whole),
    dot(texelFetch(uPoses, at + ivec2(2, 0), 0), whole)
  );
}
