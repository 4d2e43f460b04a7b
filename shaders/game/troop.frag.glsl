varying vec2 vFade;
