/** `/settings`: this device's preferences. */

import { installation } from "../app/install";
import { bring } from "../app/lazy";
import { prefer, usePreferences } from "../app/preferences";
import { useStore } from "../app/store";
import { LANGUAGES, locale, t } from "../i18n/index";
import { PushSettings } from "../push/settings";
import { Choice } from "../ui/choice";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";

bring({ strings: ["account", "extras"] });

const SWITCHES = ["sound", "vibration", "autoPass", "dropIn", "chat"] as const;

export function SettingsScreen() {
  const chosen = usePreferences();
  const { offer } = useStore(installation);
  function install() {
    void offer?.prompt();
    installation.set({ offer: null });
  }
  return <Page title={t("home.settings")}>
    <div class="panel">
      <Switch
        label={t("setting.easyToSee")}
        hint={t("setting.easyToSee.hint")}
        value={chosen.easyToSee}
        onChange={(easyToSee) => prefer({ easyToSee })}
      />
    </div>
    <Choice
      label={t("settings.language")}
      titled
      value={chosen.language || locale.value.language}
      onChange={(language) => prefer({ language })}
      options={Object.entries(LANGUAGES).map(([value, { name, tag }]) => ({
        value,
        label: <span lang={tag}>{name}</span>,
      }))}
    />
    <div class="panel stack">
      {SWITCHES.map(
        (name) => <Switch
          label={t(`settings.${name}`)}
          hint={t(`settings.${name}.hint`)}
          value={chosen[name]}
          onChange={(on) => prefer({ [name]: on })}
        />,
      )}
      <Switch label={t("setting.slams")} hint={t("setting.slams.hint")} value={chosen.slams} onChange={(slams) => prefer({ slams })} />
      <Switch label={t("setting.botTalk")} value={chosen.botTalk} onChange={(botTalk) => prefer({ botTalk })} />
    </div>
    <PushSettings />
    <div class="entries">
      {offer && <button class="entry" onClick={install}><Icon name="download" />{t("settings.install")}</button>}
      {chosen.muted.length > 0 &&
        <button class="entry" onClick={() => prefer({ muted: [] })}>
          <Icon name="mute" />{t("settings.unmute", { count: chosen.muted.length })}
        </button>}
      <a class="entry" href="/account"><Icon name="user" />{t("home.account")}</a>
      <a class="entry" href="/replay"><Icon name="play" />{t("settings.replay")}</a>
      <a class="entry" href="/about"><Icon name="shield" />{t("settings.site")}</a>
    </div>
    <p class="muted centred">{t("settings.about")}</p>
  </Page>;
}
