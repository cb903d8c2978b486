/**
 * The strip above every screen. To reach the player wherever they are, a feature adds a component
 * to `CALLS`. It is given the `path`, and draws a `Call` (ui/call.tsx) or nothing.
 */

import { RecoveryCall } from "../account/recovery-state";
import { SignedOutCall } from "../account/signed-out";
import { InvitationCalls } from "../friends/on-demand";
import { ProposalCall, QueueCall } from "../lobby/calls";
import { RefundCall } from "../lobby/refunds";
import { SanctionCall } from "../moderation/on-demand";
import { LatecomerCall, SeatCalls } from "../room/calls";
import { TournamentCalls } from "../tournaments/calls";
import { useLayoutEffect, useRef } from "../view";

const CALLS = [SeatCalls, TournamentCalls, QueueCall, ProposalCall, LatecomerCall, InvitationCalls, SanctionCall, SignedOutCall, RefundCall, RecoveryCall];

export function Calls({ path }: { path: string }) {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = strip.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      // In a later frame, since other observers measure what this moves.
      requestAnimationFrame(() => document.body.style.setProperty("--calls", `${element.offsetHeight}px`));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return <div class="calls" ref={strip}>{CALLS.map((One) => <One path={path} />)}</div>;
}
