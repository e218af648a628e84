/** The bots are large, so they load only now. */
export async function openForecast(): Promise<void> {
  const { ForecastWindow } = await import("./index.ts");
  await ForecastWindow.open();
}
