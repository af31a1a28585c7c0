/* The search stops where it should not, or does not stop at the goal. */
#include "diagnose/watch/faults/search.h"

/* ---- It stops elsewhere, as when `head == (n - 1, n - 1)` lets a vertical snake finish ---- */

/* Where it was when it gave a wrong count. */
struct wrong_stops {
    /* It always stops at the same place, seen from the goal. So that pose is what it takes for the
     * goal. Code that looks one move ahead stops at several. */
    bool is_always_alike;
    struct sightings at_vertical_finish, at_walled_goal, elsewhere;
    bool has_baseless_count; /* it once gave a count, and had come near neither finish */
};

static struct loose_pose stop_seen_from_goal(const struct log *log) {
    struct loose_pose goal = goal_of(log->run.maze);
    struct loose_pose stop = log->last_taken->pose;
    return pose_at(stop.row - goal.row, stop.col - goal.col, stop.vertical);
}

static bool always_stops_alike(const struct recording *recording) {
    const struct log *first = NULL;
    FOR_EACH_LOG(recording, log) {
        if (!stops_to_answer(recording, log)) continue;
        if (!first) first = log;
        if (!is_same_pose(stop_seen_from_goal(log), stop_seen_from_goal(first))) return false;
    }
    return true;
}

/* Whether it stopped at a pose, or one move before it if the code may look ahead. */
static bool stops_for(const struct wrong_stops *stops, const struct log *log,
                      struct loose_pose pose) {
    if (holds(log->last_taken, pose)) return true;
    return !stops->is_always_alike && is_one_move_from(log->last_taken->pose, pose);
}

/* For a search that broke off to answer. */
static void sight_stop(struct wrong_stops *stops, const struct recording *recording,
                       const struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    const struct loose_pose goal = goal_of(maze);
    const struct item *last = log->last_taken;
    if (stops_for(stops, log, goal)) {
        if (!lies_free(maze, goal)) add_sighting(&stops->at_walled_goal, recording, log, last);
        return;
    }
    bool has_seen_goal = nearest_at(log, goal) || is_legal_step(maze, last->pose, goal);
    /* Code that sees the goal one move ahead would also count that move. */
    bool takes_stop_for_goal = stops->is_always_alike && log->run.outcome.answer == last->depth;
    if (has_seen_goal && !takes_stop_for_goal) return;

    if (stops_for(stops, log, vertical_finish_of(maze)))
        add_sighting(&stops->at_vertical_finish, recording, log, last);
    else
        add_sighting(&stops->elsewhere, recording, log, last);
}

/* For a search that ran to its end, so that only its answer shows which pose it was for. */
static void sight_exhaustive_answer(struct wrong_stops *stops, const struct recording *recording,
                                    const struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    if (comes_near(log, goal_of(maze))) return;
    const struct loose_pose finish = vertical_finish_of(maze);
    const struct item *at_finish = nearest_at(log, finish);
    if (at_finish && log->run.outcome.answer == true_distance(maze, finish))
        add_sighting(&stops->at_vertical_finish, recording, log, at_finish);
    if (!comes_near(log, finish)) stops->has_baseless_count = true;
}

static struct wrong_stops sight_wrong_stops(const struct recording *recording) {
    struct wrong_stops stops = {.is_always_alike = always_stops_alike(recording)};
    FOR_EACH_LOG(recording, log) {
        bool gives_wrong_count = claims_route(&log->run) && !has_passed(&log->run);
        if (!log->is_whole || !gives_wrong_count) continue;
        if (stops_to_answer(recording, log))
            sight_stop(&stops, recording, log);
        else
            sight_exhaustive_answer(&stops, recording, log);
    }
    return stops;
}

/* The line of the last test for the goal that was true, or 0. */
static int deciding_line(const struct log *log) {
    int line = 0;
    FOR_EACH_RECORD(log, record) {
        if (record->site->kind == TESTS_GOAL && record->value.fields[0])
            line = line_of(record->site);
    }
    return line;
}

static void report_stop(struct recording *recording, enum finding_kind kind, struct edit edit,
                        const struct sightings *shown) {
    struct finding *fault = add_fault(recording, kind, shown);
    fault->edit = edit;
    draw_item(fault, shown->log, shown->item);
    add_line(fault, deciding_line(shown->log));
    blame_return(fault, shown->log);
}

/* Returns whether it takes another pose for the goal. */
static bool find_wrong_stop(struct recording *recording) {
    struct wrong_stops stops = sight_wrong_stops(recording);
    /* Code that gives a count anywhere shows nothing by giving one at the vertical finish. */
    bool answers_anywhere = stops.has_baseless_count || stops.elsewhere.count > 0;
    if (stops.at_vertical_finish.count >= FEWEST_SIGHTINGS && !answers_anywhere) {
        struct edit edit = {.kind = WRONG_GOAL, .goal = HEAD_ON_CORNER};
        report_stop(recording, WRONG_RULE, edit, &stops.at_vertical_finish);
        return true;
    }
    if (stops.elsewhere.count >= FEWEST_SIGHTINGS) {
        report_stop(recording, STOPS_ELSEWHERE, (struct edit){0}, &stops.elsewhere);
        return true;
    }
    /* A move through walls, which has been reported, would explain this too. */
    bool has_illegal_step = recording->watched.departure == ILLEGAL_STEP;
    if (stops.at_walled_goal.count >= FEWEST_SIGHTINGS && !has_illegal_step) {
        struct edit edit = {.kind = GOAL_SKIPS_WALLS};
        report_stop(recording, WRONG_RULE, edit, &stops.at_walled_goal);
    }
    return false;
}

/* ---- It has the goal in hand and says that there is no route, as after `r == n` ---- */

/* A run that shows how it says that there is no route, or null. */
static const struct run *run_with_no_route(const struct recording *recording) {
    const struct run *found = NULL;
    FOR_EACH_LOG(recording, log) {
        if (log->is_whole && log->run.expected < 0 && !claims_route(&log->run)) found = &log->run;
    }
    return found;
}

/* The goal, if it came there legally, and took it or stored its distance; or else null. */
static const struct item *goal_in_hand(const struct recording *recording, const struct log *log) {
    const struct item *goal = nearest_at(log, goal_of(log->run.maze));
    if (!goal || !is_legal(log, goal)) return NULL;
    return goal->taken || recording->item_source == FROM_TABLE ? goal : NULL;
}

static bool find_passed_goal(struct recording *recording) {
    /* The goal may be only one of many poses that are lost. */
    if (has_fault(recording, DROPS_POSES) || has_fault(recording, TURNS_AWAY)) return false;
    const struct run *no_route = run_with_no_route(recording);
    if (!no_route) return false;
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) {
        if (!log->is_whole || side_of(log->run.maze) <= MAX_TINY_SIDE) continue;
        const struct item *goal = goal_in_hand(recording, log);
        if (!goal) continue;
        if (claims_route(&log->run)) return false;
        if (is_same_outcome(&log->run.outcome, &no_route->outcome))
            add_sighting(&seen, recording, log, goal);
    }
    if (seen.count < FEWEST_ARRIVALS) return false;

    struct finding *fault = add_fault(recording, PASSES_GOAL, &seen);
    draw_item(fault, seen.log, seen.item);
    fault->sight.never_true_line = never_true_line(recording, TESTS_GOAL);
    if (fault->sight.never_true_line)
        add_line(fault, fault->sight.never_true_line);
    else
        blame_return(fault, seen.log);
    return true;
}

bool find_wrong_goal(struct recording *recording) {
    if (find_wrong_stop(recording)) return true;
    return find_passed_goal(recording);
}
