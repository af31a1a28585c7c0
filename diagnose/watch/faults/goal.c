/* Where a solution stops, if that is not the goal. */
#include "diagnose/watch/faults/faults.h"

const struct item *nearest_at(const struct log *log, struct loose_pose pose) {
    const struct item *best = NULL;
    FOR_EACH_ITEM(log, item) {
        if (!holds(item, pose)) continue;
        bool is_as_legal = best && is_legal(log, item) == is_legal(log, best);
        if (!best || (is_as_legal ? item->depth < best->depth : is_legal(log, item))) best = item;
    }
    return best;
}

/* Code may see a pose without queueing it, from any that is one move away. */
static bool comes_near(const struct log *log, struct loose_pose pose) {
    FOR_EACH_ITEM(log, item) {
        if (holds(item, pose) ||
            (item->is_pose && item->taken && move_between(item->pose, pose) <= ROTATION))
            return true;
    }
    return false;
}

bool stops(const struct recording *recording, const struct log *log) {
    if (recording->trail != FROM_QUEUE || !log->is_whole || !claims_route(&log->run)) return false;
    const struct record *record = answering_record(log);
    bool is_in_loop = record && enclosing(record->site->statement, LOOP);
    return log->last_taken && log->last_taken->is_pose && (is_in_loop || waiting_count(log) > 0);
}

static struct loose_pose from_goal(const struct log *log) {
    struct loose_pose goal = goal_of(log->run.maze), pose = log->last_taken->pose;
    return pose_at(pose.row - goal.row, pose.col - goal.col, pose.vertical);
}

static bool always_stops_alike(const struct recording *recording) {
    const struct log *first = NULL;
    FOR_EACH_LOG(recording, log) {
        if (!stops(recording, log)) continue;
        if (!first) first = log;
        if (!is_same_pose(from_goal(log), from_goal(first))) return false;
    }
    return true;
}

/* The line of a test for the goal that was true in the last turn, or 0. */
static int deciding_line(const struct log *log) {
    int line = 0;
    FOR_EACH_RECORD(log, record) {
        if (record->site->kind == TESTS_GOAL && record->value.fields[0])
            line = line_of(record->site);
    }
    return line;
}

static void report_stop(struct finding *fault, const struct cases_seen *cases) {
    draw_item(fault, cases->log, cases->item);
    add_line(fault, deciding_line(cases->log));
    blame_return(fault, cases->log);
}

static bool find_wrong_stop(struct recording *recording) {
    struct cases_seen vertical = {0}, elsewhere = {0}, walled = {0};
    bool stops_alike = always_stops_alike(recording), is_ever_unexplained = false;
    FOR_EACH_LOG(recording, log) {
        if (!log->is_whole || !claims_route(&log->run) || has_passed(&log->run)) continue;
        const snakemaze_maze *maze = log->run.maze;
        const struct loose_pose goal = goal_of(maze), corner = vertical_finish_of(maze);
        const struct item *last = log->last_taken, *finish = nearest_at(log, corner);
        if (!stops(recording, log)) {
            if (comes_near(log, goal)) continue;
            int moves = true_distance(maze, corner);
            if (finish && log->run.outcome.answer == moves)
                count_case(&vertical, recording, log, finish);
            is_ever_unexplained |= !comes_near(log, corner);
            continue;
        }
        bool is_beside = move_between(last->pose, goal) <= ROTATION;
        bool is_at_goal = holds(last, goal) || (is_beside && !stops_alike);
        if (is_at_goal && !lies_free(maze, goal)) count_case(&walled, recording, log, last);
        /* Code that sees the goal one move ahead also counts that move. */
        bool is_taken_for_goal = stops_alike && log->run.outcome.answer == last->depth;
        bool has_seen_goal = nearest_at(log, goal) || is_legal_step(maze, last->pose, goal);
        if (is_at_goal || (has_seen_goal && !is_taken_for_goal)) continue;
        bool is_by_corner = !stops_alike && move_between(last->pose, corner) <= ROTATION;
        count_case(holds(last, corner) || is_by_corner ? &vertical : &elsewhere, recording, log,
                   last);
    }
    /* Exhaustive code that answers where it gets nowhere says nothing by doing so at the corner. */
    bool ends_vertical =
        vertical.count >= FEWEST_CASES && !is_ever_unexplained && elsewhere.count == 0;
    if (ends_vertical) {
        struct edit edit = {WRONG_GOAL, .goal = HEAD_ON_CORNER};
        report_stop(add_wrong_rule(recording, edit, &vertical), &vertical);
    } else if (elsewhere.count >= FEWEST_CASES) {
        report_stop(add_fault(recording, STOPS_ELSEWHERE, &elsewhere), &elsewhere);
    } else if (walled.count >= FEWEST_CASES && recording->watched.departure != ILLEGAL_STEP) {
        report_stop(add_wrong_rule(recording, (struct edit){GOAL_SKIPS_WALLS}, &walled), &walled);
    }
    return ends_vertical || elsewhere.count >= FEWEST_CASES;
}

/* It has the goal in hand, and acts as it does where there is no route. */
static bool find_passed_goal(struct recording *recording) {
    struct cases_seen cases = {0};
    const struct log *no_route = NULL;
    FOR_EACH_LOG(recording, log) {
        if (log->is_whole && log->run.expected < 0 && !claims_route(&log->run)) no_route = log;
    }
    FOR_EACH_LOG(recording, log) {
        const struct item *goal = nearest_at(log, goal_of(log->run.maze));
        bool has_goal =
            goal && is_legal(log, goal) && (goal->taken || recording->trail == FROM_TABLE);
        if (!log->is_whole || !has_goal || side_of(log->run.maze) <= 3 || !no_route) continue;
        if (claims_route(&log->run)) return false;
        if (is_same_outcome(&log->run.outcome, &no_route->run.outcome))
            count_case(&cases, recording, log, goal);
    }
    if (cases.count < FEWEST_COUNTS || has_fault(recording, DROPS_POSES) ||
        has_fault(recording, TURNS_AWAY))
        return false;
    struct finding *fault = add_fault(recording, PASSES_GOAL, &cases);
    draw_item(fault, cases.log, cases.item);
    fault->sight.never_true_line = never_true_line(recording, TESTS_GOAL);
    add_line(fault, fault->sight.never_true_line);
    if (!fault->sight.never_true_line) blame_return(fault, cases.log);
    return true;
}

bool find_wrong_goal(struct recording *recording) {
    return find_wrong_stop(recording) || find_passed_goal(recording);
}

bool has_run_dry(const struct recording *recording, const struct log *log) {
    return recording->watched.source != NO_POSES && !recording->has_second_queue &&
           !stops(recording, log) && !comes_near(log, goal_of(log->run.maze)) &&
           !comes_near(log, vertical_finish_of(log->run.maze));
}
