/** How a tournament is played and who runs it, its link, and its log. */

import type { Tournament } from "../protocol";
import { t } from "../i18n/index";
import { HouseRules } from "../rules/summary";
import { Icon } from "../ui/icon";
import { Share } from "../ui/share";
import { Log } from "./log";
import { pagePath } from "./source";
import { minutesInWords, namesInWords, stageInWords, termsInWords } from "./words";

export function About({ tournament }: { tournament: Tournament }) {
  const { settings, organiser, helpers, rounds } = tournament;
  const { description, stages } = settings;
  const limit = tournament.stages[0].time_limit_ms;
  const path = pagePath(tournament);
  const pace = limit === null ? t("tour.about.no_limit") : t("tour.about.limit.short", { time: minutesInWords(limit) });
  return <>
    <section class="panel stack">
      {rounds.length > 0 && description && <p class="tour-description"><bdi>{description}</bdi></p>}
      {stages.map(
        (stage, index) => <p>
          <b>{stages.length > 1 ? stageInWords(index + 1, stage) : t(`tour.format.${stage.format}`)}.</b> {t(`tour.format.${stage.format}.about`)}{" "}
          <span class="muted">{termsInWords(stage)}</span>
        </p>,
      )}
      {settings.by_date && <p>{t(`tour.about.by_date.${settings.venue}`)}</p>}
      {limit !== null && <p>{t("tour.about.limit", { time: minutesInWords(limit) })}</p>}
      {settings.venue === "online" && !settings.by_date && <p>{t("tour.about.online", { time: minutesInWords(settings.grace_ms) })}</p>}
      <p class="muted">
        {t("tour.about.organiser", { name: namesInWords([organiser.name]) })}{" "}
        {helpers.length > 0 && t("tour.about.helpers", { names: namesInWords(helpers.map(({ name }) => name)) })}
      </p>
    </section>
    <HouseRules table={settings} pace={pace} />
    {rounds.length > 0 && <Share path={path} message={settings.name} urgent={false} />}
    <div class="entries">
      {tournament.club && <a class="entry" href={`/clubs/${tournament.club}`}><Icon name="pair" />{t("tour.about.club")}</a>}
      <a class="entry" href={`${path}/projector`}><Icon name="eye" />{t("tour.projector")}</a>
      <a class="entry" href={`${path}/print`}><Icon name="sheet" />{t("tour.print")}</a>
      <a class="entry" href={`/tournaments/new?copy=${tournament.tournament}`}><Icon name="copy" />{t("tour.again")}</a>
    </div>
    <Log tournament={tournament} />
  </>;
}
