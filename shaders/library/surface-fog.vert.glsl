// Tells SurfaceFog's fragments where they are, relative to the first eye's feet.

uniform vec3 uOrigin;

varying vec4 vPlace;

// The camera's place is added last, so that a scene far from the origin keeps its precision.
void placeFromView(vec3 viewPosition) {
  mat3 toWorld = inverse(mat3(viewMatrix));
  vec3 camera = -(toWorld * viewMatrix[3].xyz) - uOrigin;
  vPlace = vec4(toWorld * viewPosition + camera, modelMatrix[3].y - uOrigin.y);
}

// Shadow passes need this one, since three does not always send them the view matrix.
void placeFromModel(vec3 modelPosition) {
  vec3 object = modelMatrix[3].xyz - uOrigin;
  vPlace = vec4(mat3(modelMatrix) * modelPosition + object, object.y);
}
