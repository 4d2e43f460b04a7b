// Takes the place of three's opaque_fragment, at the end of a lit material's main().
vec3 place = cameraPosition - vViewPosition * mat3(viewMatrix);
float shown = shareShown(place);
if (shown == 0.0) discard;
if (uLook == 1) outgoingLight = inked(diffuseColor.rgb, place, normal * mat3(viewMatrix)) + totalEmissiveRadiance;
if (uLook == 2) outgoingLight = thermal(outgoingLight);
if (uHeat == 0.0) outgoingLight = withHeadroom(outgoingLight);
outgoingLight *= shown;
#include <opaque_fragment>
