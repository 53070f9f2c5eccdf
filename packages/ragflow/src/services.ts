import { type Context, createTurns, type InTurn, type SettingValues, type Setup } from "@deskmcp/core";
import { type Api, createApi } from "./api/api.ts";
import { createDatasetList, type DatasetList } from "./lookup/dataset-list.ts";
import { createHitDetails, type HitDetails } from "./search/hit-details.ts";
import type { settings } from "./settings.ts";

export interface Services {
  api: Api;
  datasets: DatasetList;
  hitDetails: HitDetails;
  /** Runs writes to one dataset one after another, so that two calls cannot both find a file missing and send it. */
  inTurn: InTurn;
  configuredDataset: string | undefined;
  projectName: string | undefined;
}

export type RagflowContext = Context<Services>;

export function createServices(values: SettingValues<typeof settings>, { timeoutMs }: Setup): Services {
  const api = createApi(values.address, values.apiKey, timeoutMs);
  return {
    api,
    datasets: createDatasetList(api),
    hitDetails: createHitDetails(api),
    inTurn: createTurns(),
    configuredDataset: values.dataset,
    projectName: values.project,
  };
}
