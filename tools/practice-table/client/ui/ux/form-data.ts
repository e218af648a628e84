/** A form's values by field name, cast as their inputs and `data-dtype` say. */
export class FormDataExtended {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement) {
    const fields = "input[name], select[name], textarea[name], prose-mirror[name]";
    for (const field of form.querySelectorAll<HTMLInputElement>(fields)) {
      const name = field.getAttribute("name") ?? "";
      if (field.matches("[disabled], :disabled, [type=radio]:not(:checked)")) continue;
      // Fields that share a name give an array, which is seldom what their author meant.
      this.object[name] = name in this.object ? [this.object[name], valueOf(field)].flat() : valueOf(field);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}

function valueOf(field: HTMLInputElement): unknown {
  const { type, value, dataset } = field;
  if (type === "checkbox") return field.hasAttribute("value") ? (field.checked ? value : null) : field.checked;
  if (type === "select-multiple") {
    return [...field.querySelectorAll("option")].filter((option) => option.selected).map((option) => option.value);
  }
  if (type === "number" || type === "range" || dataset.dtype === "Number") return value === "" ? null : Number(value);
  if (dataset.dtype === "Boolean") return value === "true";
  return value.trim();
}
