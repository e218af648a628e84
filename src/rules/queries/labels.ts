import type { Creature } from "../model/creatures.ts";
import type { Who } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import type { Label } from "../model/words.ts";
import { isUnseen } from "./sight.ts";

export const who = ({ id, name, concealed }: Creature): Who => ({ id, name, concealed });

/** One of the rules' own reasons for a change. */
export const because = (reason: string): Label => ({ key: `cause.${reason}` });

/** G5: what an unseen creature does has no name. */
export const causedBy = (table: Table, user: Creature | undefined, name: Label): Label =>
  user && isUnseen(table, user.id) ? because("unseen") : name;

export const isUnseenCause = (label: Label): boolean => typeof label !== "string" && label.key === "cause.unseen";

/** A name that somebody wrote, or nothing for one that is translated. */
export const writtenName = (label: Label): string => (typeof label === "string" ? label : "");
