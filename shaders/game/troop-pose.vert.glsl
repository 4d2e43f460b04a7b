vec3 transformed = posed(position);
