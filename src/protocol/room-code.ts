export const ROOM_CODE = /^[A-Z\d]{4,12}$/;
