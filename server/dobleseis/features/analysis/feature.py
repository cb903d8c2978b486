"""Adds replays, reviews, accuracies and the check for shared tiles to a node."""

import logging

from dobleseis.features.accounts.storage import People
from dobleseis.features.analysis import skill_routes
from dobleseis.features.analysis.backlog import add_to_backlog
from dobleseis.features.analysis.fairplay import feature as fairplay
from dobleseis.features.analysis.fairplay.flags import SWEEP_EVERY_S
from dobleseis.features.analysis.grader import GRADE_EVERY_S, Grader
from dobleseis.features.analysis.replays import Replays
from dobleseis.features.analysis.reviews import Reviews
from dobleseis.features.analysis.routes import routes
from dobleseis.features.analysis.skill.storage import GRADED, store_graded
from dobleseis.features.analysis.skills import Skills
from dobleseis.features.analysis.storage import GradedReviews
from dobleseis.features.history.entries import FINISHED
from dobleseis.features.history.records import Records
from dobleseis.features.play.kernel_cache import NO_NUMBA, has_numba
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra.node import Node
from dobleseis.infra.workers import LowestPriorityWorker

log = logging.getLogger(__name__)


def install(node: Node, people: People, records: Records, rooms: Rooms) -> None:
    worker = node.add(LowestPriorityWorker(expects_jobs=lambda: any(rooms.in_play())))
    graded = node.add(GradedReviews(node.journal.database, node.clock))
    grader = node.add(Grader(node, records, graded, worker))
    replays = node.add(Replays())
    reviews = node.add(Reviews(node.store, records, graded, node.rate_limiter, worker))
    skills = node.add(Skills(node.journal, people, grader))
    fairplay.install(node)
    if not has_numba():
        log.warning("%s, so this node grades nobody and checks no match for shared tiles", NO_NUMBA)

    node.journal.on(FINISHED, add_to_backlog)
    node.journal.on(GRADED, store_graded, once=False)
    node.every(GRADE_EVERY_S, grader.grade_backlog)
    node.every(SWEEP_EVERY_S, graded.remove_old)
    node.routes += routes
    node.routes += skill_routes.routes
    node.on_export.append(skills.export)
    node.on_stop += [worker.close, grader.close, reviews.close, replays.close]
    node.metrics.counter(
        "matches_graded", "Pairs matches graded here", lambda: sum(grader.graded.values())
    )
    node.metrics.gauge(
        "grading_backlog", "Matches waiting to be graded", lambda: sum(grader.waiting.values())
    )
    node.metrics.counter(
        "fair_play_checks", "Matches checked here for shared tiles", lambda: grader.graded[True]
    )
    node.metrics.gauge(
        "fair_play_backlog", "Matches waiting to be checked", lambda: grader.waiting[True]
    )
