/** In a club's tournament, which of the club's people a typed name stands for. */

import type { ClubPerson, Tournament } from "../../protocol";
import { LONGEST_NAME } from "../../account/name";
import { languageTag, t } from "../../i18n/index";
import { useApi } from "../../net/use-api";
import { Field, Select } from "../../ui/form";
import { useMemo } from "../../view";
import { folded } from "../words";

/** In place of a person's id: somebody whom the club does not know yet. */
export const NEW = "new";

export type Tie = { name: string; person: string; known?: ClubPerson; inDoubt: boolean };

/** The people who may be chosen: all but those who are entered already. */
export class Roster {
  readonly free: ClubPerson[];
  readonly #byId: Map<string, ClubPerson>;
  readonly #byName = new Map<string, Set<ClubPerson>>();

  constructor(people: readonly ClubPerson[], entered: readonly (string | null)[]) {
    this.#byId = new Map(people.map((one) => [one.person, one]));
    const taken = new Set(entered.map((person) => this.find(person)));
    this.free = people.filter((one) => !one.merged_into && !taken.has(one));
    for (const one of people) {
      const counted = this.find(one.person);
      if (counted && !taken.has(counted)) this.#byName.set(folded(one.name), new Set([...this.namesakes(one.name), counted]));
    }
  }

  /** Whom that person counts as, after any merge. */
  find(person: string | null) {
    const found = this.#byId.get(person ?? "");
    return found?.merged_into ? this.#byId.get(found.merged_into) : found;
  }

  namesakes(name: string) {
    return [...(this.#byName.get(folded(name.trim())) ?? [])];
  }

  /** The only person of that name, or else a new one. */
  suggest(name: string) {
    const found = this.namesakes(name);
    return found.length === 1 ? found[0].person : NEW;
  }

  /**
   * Who each name of a list is. One that could be either of two, in the club or in the list, is
   * `inDoubt` and new until the organiser says otherwise.
   */
  tie(rows: readonly { names: readonly string[]; chosen?: readonly string[] }[]) {
    const spoken = new Set(rows.flatMap(({ chosen }) => chosen ?? []));
    const open = rows.flatMap(({ names, chosen }) => (chosen ? [] : names));
    const wanting = new Map<ClubPerson, number>();
    for (const one of open.flatMap((name) => this.namesakes(name))) wanting.set(one, (wanting.get(one) ?? 0) + 1);
    return rows.map(({ names, chosen }) =>
      names.map((name, place): Tie => {
        if (chosen) return { name, person: chosen[place], known: this.find(chosen[place]), inDoubt: false };
        const found = this.namesakes(name).filter(({ person }) => !spoken.has(person));
        const known = found.length === 1 && wanting.get(found[0]) === 1 ? found[0] : undefined;
        return { name, person: known?.person ?? NEW, known, inDoubt: !known && found.length > 0 };
      }),
    );
  }
}

/**
 * Null outside a club, and for a helper who is no member: the server then chooses by name.
 * While the club's people cannot be read it is empty, so that everyone is entered as new.
 * @param except An entrant whose own people may be chosen again.
 */
export function useRoster({ club, entrants }: Tournament, except?: string) {
  const { data, failure } = useApi("GET /api/clubs/{club}/people", club ? { club } : null, { signed: true });
  const people = data?.people ?? (failure?.code === "unavailable" ? [] : null);
  const entered = entrants.filter(({ entrant }) => entrant !== except).flatMap(({ roster }) => roster);
  return useMemo(() => people && new Roster(people, entered), [data, failure, entered.join()]);
}

/** Enough to tell two of one name apart. */
function inWords({ name, member, played, since, partner }: ClubPerson, roster: Roster) {
  const day = new Date(since).toLocaleDateString(languageTag(), { dateStyle: "medium" });
  const usual = roster.find(partner);
  const mark = member ? t("desk.person.member") : usual ? t("desk.person.with", { name: usual.name }) : t("desk.person.since", { day });
  return `${name} · ${mark} · ${t("desk.person.played", { count: played })}`;
}

interface PersonChoiceProps {
  roster: Roster;
  name: string;
  value: string;
  onChange(person: string): void;
}

export function PersonChoice({ roster, name, value, onChange }: PersonChoiceProps) {
  const option = (one: ClubPerson) => ({ value: one.person, label: inWords(one, roster) });
  const namesakes = roster.namesakes(name);
  const others = roster.free.filter((one) => !namesakes.includes(one));
  const options = [...namesakes.map(option), { value: NEW, label: t("desk.person.new") }, ...others.map(option)];
  return <Select label={t("desk.person.who", { name })} value={roster.find(value)?.person ?? value} options={options} onChange={onChange} />;
}

/** Without a `person`, they are whom the roster suggests. */
export type Named = { name: string; person?: string; fixed?: boolean };

type NameFieldsProps = { roster: Roster | null; people: Named[]; onChange(people: Named[]): void };

/** An entrant's names and, in a club, who each is. A `fixed` one is a player's, and is left out. */
export function NameFields({ roster, people, onChange }: NameFieldsProps) {
  return <>
    {people.map(({ name, person, fixed }, place) => {
      const set = (changes: object) => onChange(people.map((old, other) => (other === place ? { ...old, ...changes } : old)));
      return !fixed && <>
        <Field
          label={t(place ? "desk.rename.second" : "desk.rename.first")}
          required={!place}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={(typed) => set({ name: typed })}
        />
        {roster && name.trim() !== "" &&
          <PersonChoice roster={roster} name={name} value={person ?? roster.suggest(name)} onChange={(chosen) => set({ person: chosen })} />}
      </>;
    })}
  </>;
}
