// A solution's own search, as the judge saw it, to be stepped through.
import { isSamePose, type Pose } from "../maze";

/** As in judge/sight.h. */
export interface Sighting {
  pose: Pose;
  from: Pose;
  line: number;
}

export interface Watched {
  departure: string;
  /** What the report is about. */
  finding: Sighting;
  sightings: Sighting[];
}

export interface SearchStep extends Sighting {
  kind: "start" | "queued" | "illegal" | "missed";
}

/** Its first pose, each that it queued, and last any move that it left out. */
export function stepsOf({ departure, finding, sightings }: Watched): SearchStep[] {
  const from = sightings[0]?.from ?? (departure === "missed" ? finding.from : finding.pose);
  const steps: SearchStep[] = [
    { kind: "start", pose: from, from, line: 0 },
    ...sightings.map((sighting) => ({ ...sighting, kind: "queued" as const })),
  ];
  if (departure === "illegal") return [...steps.slice(0, -1), { ...finding, kind: departure }];
  return departure === "missed" ? [...steps, { ...finding, kind: departure }] : steps;
}

/** Where the searches part, or else where the pose that the report names is first queued. */
export function stepOfFinding(steps: SearchStep[], { finding }: Watched): number {
  const last = steps.length - 1;
  if (steps[last]?.kind === "illegal" || steps[last]?.kind === "missed") return last;
  const first = steps.findIndex(({ pose }) => isSamePose(pose, finding.pose));
  return first < 0 ? last : first;
}

/** The poses by which the search came to a step. */
export function wayTo(steps: SearchStep[], index: number): Pose[] {
  const step = steps[index];
  if (!step) return [];
  const parent = steps.slice(0, index).findIndex(({ pose }) => isSamePose(pose, step.from));
  return [...(parent < 0 ? [step.from] : wayTo(steps, parent)), step.pose];
}
