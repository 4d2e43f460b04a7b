// Object.keys and Object.fromEntries forget the names in a table. These keep them.

export const namesOf = <Name extends string>(table: Record<Name, unknown>) =>
  Object.keys(table) as Name[];

export function tableOf<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name, index: number) => Value,
): Record<Name, Value> {
  const entries = names.map((name, index) => [name, valueOf(name, index)]);
  return Object.fromEntries(entries) as Record<Name, Value>;
}
