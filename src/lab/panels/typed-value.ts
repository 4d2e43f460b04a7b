// What a person means by the text in a field.
import { quote } from '../../data/quote.js';

export type Reading<Value> = { value: Value } | { fault: string };

export interface NumberRule {
  min: number;
  max: number;
  isWhole?: boolean;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** The minus sign and the dashes that word processors and phones put in for a hyphen. */
const DASHES = /[\u2010-\u2015\u2212]/g;
const THOUSANDS = /^[1-9]\d{0,2},\d{3}$/;

const expected = (rule: string, text: string) => ({
  fault: `should be ${rule}, but is ${text.trim() === '' ? 'empty' : quote(text.trim())}`,
});

/** It takes a decimal comma, any dash as a minus, and a degree sign. */
export function readNumber(text: string, { min, max, isWhole }: NumberRule): Reading<number> {
  const plain = text.replace(DASHES, '-').replace(/°\s*$/, '').trim();
  const [decimal, grouped] = [plain.replace(',', '.'), plain.replace(',', '')];
  if (THOUSANDS.test(plain) && Number(grouped) <= max)
    return { fault: `could be ${Number(decimal)} or ${grouped}: type one of those` };
  const value = DECIMAL.test(decimal) ? Number(decimal) : NaN;
  // Adding 0 turns -0 into 0.
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value)))
    return { value: value + 0 };
  return expected(`a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`, text);
}

export function readColor(text: string): Reading<string> {
  const [, digits] = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(text.trim().toLowerCase()) ?? [];
  if (!digits) return expected('3 or 6 hexadecimal digits, such as 07101a', text);
  return { value: `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` };
}
