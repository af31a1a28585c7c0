/* The puzzle is misread: the snake starts elsewhere, the grid is read as `grid[c][r]`, or the state
 * is one cell. Each makes many moves wrong at once, and so is told once in their place. */
#include "diagnose/watch/faults/faults.h"

/* Whether it has the shape `grid[a][b]`. */
static bool reads_cell(const struct outline *outline, const struct expression *expression) {
    if (expression->kind != INDEX || expression->first->kind != INDEX) return false;
    const struct token *name = name_of(expression);
    return name && is_grid(outline, name) && !gives_size(outline, expression);
}

struct finding *add_misreading(struct recording *recording, enum grid_reading reading,
                               const struct sightings *shown) {
    const struct outline *outline = &recording->sites->outline;
    struct edit edit = {.kind = WRONG_READING, .reading = reading};
    struct finding *fault = add_wrong_rule(recording, edit, shown);
    FOR_EACH_EXPRESSION(outline, each) {
        if (reads_cell(outline, each)) add_line(fault, name_of(each)->line);
    }
    return fault;
}

static bool ever_stops_at_goal(const struct recording *recording) {
    FOR_EACH_LOG(recording, log) {
        bool ends_at_goal = log->last_taken && holds(log->last_taken, goal_of(log->run.maze));
        if (ends_at_goal && claims_route(&log->run)) return true;
    }
    return false;
}

static void report_wrong_start(struct recording *recording, const struct sightings *shown) {
    const struct item *start = shown->item;
    struct edit edit = {.kind = WRONG_START,
                        .start = start->pose.vertical ? STARTS_VERTICAL : STARTS_ONE_RIGHT};
    struct finding *fault = add_wrong_rule(recording, edit, shown);
    draw_item(fault, shown->log, start);
    if (was_seen_added(start)) add_line(fault, line_of(start->added->site));
}

bool find_wrong_start(struct recording *recording) {
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) {
        if (log->item_count == 0) continue;
        const struct item *start = &log->items[0];
        if (start->is_pose && !is_legal(log, start)) add_sighting(&seen, recording, log, start);
    }
    if (seen.count == 0) return false;

    recording->watched.departure = ILLEGAL_STEP;
    /* With rows and columns swapped, a right search looks as if it starts and ends vertical. */
    if (holds(seen.item, pose_at(0, 0, true)) && !ever_stops_at_goal(recording))
        add_misreading(recording, TRANSPOSED, &seen);
    else
        report_wrong_start(recording, &seen);
    return true;
}

void report_single_cells(struct recording *recording) {
    struct sightings first_steps = {0};
    FOR_EACH_LOG(recording, log) {
        if (log->item_count > 1) add_sighting(&first_steps, recording, log, &log->items[1]);
    }
    struct finding *fault = add_fault(recording, NOT_POSES, &first_steps);
    fault->example.highlight = THE_RIGHT_ROUTE;
    blame_main_line(fault, origin_line(recording, first_steps.item));
    add_glimpse(&fault->sight, first_steps.log, first_steps.item);
    recording->watched.departure = SINGLE_CELLS;
    trace_origin(recording, first_steps.item, recording->watched.lines);
}
