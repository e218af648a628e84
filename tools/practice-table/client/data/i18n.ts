import type { Source } from "../../shared/protocol.ts";
import { generation } from "./generation.ts";
import { strictInstances } from "./strict.ts";
import { getProperty } from "./utils.ts";

export class Localization {
  readonly lang = "en";
  /** Empty during `init`. */
  readonly translations: Source = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Generation 14 also takes the data to fill in. */
  localize(key: string, data?: Source): string {
    if (data && generation >= 14) return this.format(key, data);
    return this.has(key) ? String(getProperty(this.translations, key)) : key;
  }

  format(key: string, data: Source = {}): string {
    if (generation >= 14 && !this.has(key)) return key;
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

strictInstances(Localization);
