import { PNG } from 'pngjs';
import { glbOf, houseGltf, houseObj, SURVEYED } from '../../tests/lab/models.js';
import { expect, test } from '../support/game.js';
import { button, drag, message, openControls, pressAt, type } from './lab-page.js';

const why = (page) => page.locator('#lab-why');

function give(page, files) {
  const list = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  return page.locator('#lab-picker').setInputFiles(list);
}

async function open(page, files) {
  await give(page, files);
  await expect(message(page)).toContainText(`Opened “${Object.keys(files)[0]}”`);
  const words = await message(page).innerText();
  await button(page, 'OK').click();
  return words;
}

function pictureOf(width, height, colorAt) {
  const picture = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    picture.data.set([...colorAt(at % width, Math.floor(at / width)), 255], 4 * at);
  return PNG.sync.write(picture);
}

async function putEye(game, ...place) {
  await button(game.page, 'Put the eye').click();
  await pressAt(game, ...place);
}

async function colorAt(game, ...place) {
  const [{ x, y }, { data, width }] = [await game.toScreen(...place), await game.picture()];
  const at = 4 * (Math.round(y) * width + Math.round(x));
  return [...data.subarray(at, at + 3)];
}

test('a model under a roof says what hides a place, on each floor, and gives the level back', async ({
  game,
  page,
}) => {
  await game.open('lab');
  await game.picture();
  const [level, before] = [await game.hash(), await game.stats()];
  await open(page, { 'house.glb': glbOf(houseGltf()) });
  await expect(button(page, 'Cut the roof')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Play')).toBeHidden();
  if ((await game.player()).y > 1) await button(page, 'Floor down').click();

  await putEye(game, 16, 0, 7);
  await pressAt(game, 16, 0, 3);
  await expect(why(page)).toContainText('someone here is seenDistance 4.0');
  await pressAt(game, 6, 0, 7);
  await expect(why(page)).toContainText('not seen: behind “Screen <b>1</b>”');
  const [[lit], [shaded]] = [await colorAt(game, 15, 0, 9), await colorAt(game, 8, 0, 8.5)];
  expect(lit).toBeGreaterThan(1.5 * shaded);

  await drag(page, await game.toScreen(16, 0.7, 7), await game.toScreen(6, 0.7, 3));
  expect(await game.player()).toMatchObject({ x: expect.closeTo(6, 0), y: expect.closeTo(0) });
  await expect(why(page)).toContainText('someone here is seen');
  await expect(button(page, 'Floor down')).toBeDisabled();
  await button(page, 'Floor up').click();
  expect((await game.player()).y).toBeCloseTo(3);

  await page.keyboard.press('Delete');
  await give(page, { 'cut.glb': glbOf(houseGltf()).subarray(0, 900) });
  await expect(message(page)).toContainText('“cut.glb” cannot be opened. It is cut short');
  expect((await game.player()).y).toBeCloseTo(3);

  await button(page, 'Back to the level').click();
  await game.picture();
  expect(await game.hash()).toBe(level);
  const { geometries, textures, programs } = before;
  expect(await game.stats()).toMatchObject({ geometries, textures, programs });
});

test('files come late, none is fetched, and a surveyed model or a heightmap is made workable', async ({
  game,
  page,
}) => {
  await game.open('lab');
  const fetched = [];
  page.on('request', (request) => /^http.*(stone|house)/.test(request.url()) && fetched.push(1));
  const { json, bin } = houseGltf({ uri: 'my%20house.bin', texture: `${page.url()}/stone.png` });
  await give(page, { 'house.gltf': JSON.stringify(json) });
  await expect(message(page)).toContainText('Its shapes are in “my house.bin”');
  await give(page, { 'My House.bin': bin });
  await expect(message(page)).toContainText('Its colours need');
  const green = pictureOf(2, 2, () => [0, 200, 0]);
  await give(page, { 'stone.png': green });
  await expect(page.locator('#lab-lines')).toHaveText('Opened “house.gltf”.');
  const expectGreenFloor = async () => {
    const { x, y, z } = await game.player();
    const [red, bright] = await colorAt(game, x + 1, y, z);
    expect(bright).toBeGreaterThan(red + 80);
  };
  await expectGreenFloor();

  const words = await open(page, {
    'house.obj': houseObj(SURVEYED),
    'house.mtl': 'newmtl stone\nmap_Kd -clamp on C:\\art\\stone.png\nbump /house.png',
    'stone.png': green,
  });
  expect(words).toMatch(/Z is taken as up.*centimetres/);
  await expect(page.locator('#lab-panel')).toContainText('20 × 14 units · blockers: 8');
  await expectGreenFloor();
  expect(fetched).toEqual([]);

  await open(page, { 'ridge.png': pictureOf(65, 33, (x) => Array(3).fill(x === 32 ? 255 : 0)) });
  await openControls(page);
  await type(page, 'Height of white', '2');
  await putEye(game, 27, 0, 16);
  await pressAt(game, 37, 0, 16);
  await expect(why(page)).toContainText('not seen: behind high ground');
  await type(page, 'Height of white', '1');
  await pressAt(game, 37, 0, 16);
  await expect(why(page)).toContainText('someone here is seen');
  await button(page, 'Code').click();
  await expect(page.locator('#lab-text')).toHaveValue(/\[65, 33, 64, 1\][^]*"ridge.png"/);
});
