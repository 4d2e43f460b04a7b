#include <color_fragment>
diffuseColor = vec4(diffuseColor.rgb + vFade.y, diffuseColor.a * vFade.x);
