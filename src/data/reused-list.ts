/** A list whose items are overwritten in place. Only the first `count` mean anything. */
export interface ReusedList<Item> {
  count: number;
  items: Item[];
}

export function reusedList<Item>(): ReusedList<Item> {
  return { count: 0, items: [] };
}

/** The next item to overwrite. It allocates only when the list is longer than ever before. */
export function nextItem<Item>(list: ReusedList<Item>, create: () => Item): Item {
  if (list.count === list.items.length) list.items.push(create());
  return list.items[list.count++];
}

export function findById<Item extends { id: number }>(
  list: ReusedList<Item>,
  id: number,
): Item | undefined {
  for (let index = 0; index < list.count; index++) {
    if (list.items[index].id === id) return list.items[index];
  }
  return undefined;
}
