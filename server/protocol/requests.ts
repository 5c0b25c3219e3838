import type { EditorNotifications, EditorRequests } from "./editor";
import type { GlanceRequests } from "./glance";
import type { LearningNotifications, LearningRequests } from "./learning";
import type { RewordingRequests } from "./rewording";
import type { SurveyNotifications, SurveyRequests } from "./survey";

/**
 * Each of our own requests, by its method: `[parameters, result]`. One that fails is answered with LSP's
 * `RequestFailed`, whose message is for the user, and one that is cancelled with `RequestCancelled`.
 */
export type Requests = EditorRequests & GlanceRequests & LearningRequests & RewordingRequests & SurveyRequests;

/** What the server says unasked, by its method. */
export type Notifications = EditorNotifications & LearningNotifications & SurveyNotifications;

export type Method = keyof Requests;
export type ParamsOf<Name extends Method> = Requests[Name][0];
export type ResultOf<Name extends Method> = Requests[Name][1];
