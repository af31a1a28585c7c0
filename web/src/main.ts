// Puts the page together.
import { mazeInAddress } from "./address";
import { enableGestures } from "./panels/gestures";
import { EXAMPLES } from "./maze";
import { Page } from "./page";
import { enableJudge } from "./panels/judge";
import { enableLesson } from "./panels/lesson";
import { enablePad } from "./panels/pad";
import { enablePlayer } from "./panels/player";
import { enableSettings } from "./panels/settings";
import { enableStage } from "./panels/stage";
import { enableTools } from "./panels/tools";

const page = new Page(mazeInAddress() ?? EXAMPLES[0]);
enableStage(page);
enableGestures(page);
enablePlayer(page);
enableLesson(page);
enablePad(page);
enableJudge(page);
enableSettings(page);
enableTools(page);
