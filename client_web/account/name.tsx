/** A guest's name, asked for where friends are about to see it. */

import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connect, connection, identify, request } from "../net/connection";
import { Field } from "../ui/form";
import { keep, useKept } from "../ui/kept";

bring({ strings: ["lobby"] });

export const LONGEST_NAME = 40;

/** `field` is null for an account, whose name is fixed. `apply` makes the guest if there is none. */
export function useGuestName() {
  const { me } = useStore(connection);
  const [typed, setTyped] = useKept("name", null as string | null);
  const field = me?.account
    ? null
    : <Field
        label={t("name.label")}
        placeholder={t("name.placeholder")}
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        value={typed ?? me?.name ?? ""}
        onChange={setTyped}
      />;

  async function apply() {
    const name = typed?.trim();
    connect(name || undefined);
    await identify();
    const now = connection.value.me;
    if (name && !now?.account && name !== now?.name) await request({ type: "player.rename", name }, "renamed");
    keep("name", undefined);
  }
  return { field, apply };
}
