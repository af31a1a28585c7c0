#include "draw/terminal.h"
#include "base/memory.h"
#include "support/width.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GREEN "1;32"
#define YELLOW "1;33"
#define CYAN "36"
#define RED "1;31"
#define FAINT "2"

/* A patch shows at most one symbol from each layer: who is there, a rotation, and a slide. */
enum layer { WHO, ROTATION, SLIDE, GROUND };

/* Earlier symbols win. Those with no meaning share the legend's entry before them. */
static const struct symbol {
    unsigned marks;
    enum layer layer;
    const char *unicode, *ascii, *colour, *meaning, *chinese;
} SYMBOLS[] = {
    {MARK_HEAD, WHO, "@", "@", GREEN, "snake (@ is its head)", "蛇（@ 是头）"},
    {MARK_TAIL, WHO, "o", "o", GREEN, NULL, NULL},
    {MARK_OBSTACLE, WHO, "X", "X", RED, "wall in the way", "挡路的障碍"},
    {MARK_GOAL_HEAD, WHO, "G", "G", YELLOW, "goal", "终点"},
    {MARK_GOAL_TAIL, WHO, "g", "g", YELLOW, NULL, NULL},
    {MARK_START_HEAD, WHO, "S", "S", YELLOW, "start", "起点"},
    {MARK_START_TAIL, WHO, "s", "s", YELLOW, NULL, NULL},
    {MARK_CLOCKWISE | MARK_COUNTERCLOCKWISE, ROTATION, "*", "*", RED, "both rotations", "两种旋转"},
    {MARK_CLOCKWISE, ROTATION, "↻", "C", RED, "clockwise", "顺时针"},
    {MARK_COUNTERCLOCKWISE, ROTATION, "↺", "A", RED, "counterclockwise", "逆时针"},
    {MARK_RIGHT, SLIDE, "→", ">", CYAN, "tail's path", "蛇尾的轨迹"},
    {MARK_DOWN, SLIDE, "↓", "v", CYAN, NULL, NULL},
    {MARK_UP, SLIDE, "↑", "^", RED, "up or left", "向上或向左"},
    {MARK_LEFT, SLIDE, "←", "<", RED, NULL, NULL},
    {MARK_SWEPT, GROUND, "•", "+", CYAN, "head's path", "蛇头的轨迹"},
    {MARK_REACHED, GROUND, "~", "~", CYAN, "reachable", "可到达"},
};

static const char *const SHADES[2][SOLID + 1] = {{" ", ".", ":", "%", "#"},
                                                 {" ", "░", "▒", "▓", "█"}};

enum { WIDEST_PATCH = 3, TALLEST_PLOT = 128 };

static void print_coloured(const struct screen *screen, const char *colour, const char *text) {
    if (screen->has_colour)
        printf("\033[%sm%s\033[0m", colour, text);
    else
        fputs(text, stdout);
}

static void print_symbol(const struct screen *screen, const struct symbol *symbol) {
    print_coloured(screen, symbol->colour, screen->has_unicode ? symbol->unicode : symbol->ascii);
}

static void repeat(const char *text, size_t count) {
    while (count-- > 0) fputs(text, stdout);
}

/* Prints a patch `width` characters wide, and adds the symbols that it used to *used. */
static void print_patch(const struct screen *screen, struct patch patch, size_t width,
                        unsigned *used) {
    const struct symbol *shown[WIDEST_PATCH];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(SYMBOLS) && count < width; i++) {
        const struct symbol *symbol = &SYMBOLS[i];
        if ((patch.marks & symbol->marks) != symbol->marks) continue;
        if (count > 0 && (symbol->layer == shown[count - 1]->layer || symbol->layer == GROUND))
            continue;
        shown[count++] = symbol;
        *used |= 1U << i;
    }
    const char *fill =
        count && patch.shade < SOLID ? " " : SHADES[screen->has_unicode][patch.shade];
    size_t before = width == WIDEST_PATCH && count < WIDEST_PATCH;
    repeat(fill, before);
    for (size_t i = 0; i < count; i++) print_symbol(screen, shown[i]);
    if (count == 0 && patch.shade == 0 && width > 1) {
        print_coloured(screen, FAINT, screen->has_unicode ? "·" : ".");
        count = 1;
    }
    repeat(fill, width - before - count);
}

/* Starts a new line if `width` more characters would not fit. */
static void make_room(const struct screen *screen, size_t *column, size_t width) {
    size_t limit = screen->width < 80 ? screen->width : 80;
    bool wraps = *column > 0 && *column + 3 + width >= limit;
    if (*column > 0) fputs(wraps ? "\n" : "   ", stdout);
    *column = (*column == 0 || wraps ? 0 : *column + 3) + width;
}

static size_t width_of(const char *text) {
    return (size_t)display_width(text, strlen(text));
}

void print_legend(const struct legend *legend, const struct screen *screen) {
    size_t column = 0;
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        const struct symbol *symbol = &SYMBOLS[i];
        bool has_partner = i + 1 < COUNT_OF(SYMBOLS) && !symbol[1].meaning;
        if (!symbol->meaning || !(legend->symbols >> i & (has_partner ? 3 : 1))) continue;
        const char *meaning = legend->is_chinese ? symbol->chinese : symbol->meaning, *place = "";
        if (!legend->has_moved && symbol->marks == MARK_HEAD)
            place = legend->is_chinese ? "在起点" : " at the start";
        make_room(screen, &column, 2 + has_partner + width_of(meaning) + width_of(place));
        if (has_partner) print_symbol(screen, &symbol[1]);
        print_symbol(screen, symbol);
        printf(" %s%s", meaning, place);
    }
    const char *meaning = legend->is_scaled ? "few walls to all" : "wall";
    if (legend->is_chinese) meaning = legend->is_scaled ? "障碍由少到多" : "障碍";
    size_t lightest = legend->is_scaled ? 1 : SOLID;
    make_room(screen, &column, SOLID - lightest + 2 + width_of(meaning));
    for (size_t shade = lightest; shade <= SOLID; shade++)
        fputs(SHADES[screen->has_unicode][shade], stdout);
    printf(" %s\n", meaning);
    if (legend->is_scaled)
        printf(legend->is_chinese ? "已缩小：每个字符代表 %zu x %zu 格。\n"
                                  : "Scaled down: each character is %zu x %zu cells.\n",
               legend->row_scale, legend->col_scale);
}

static void print_ruler(const struct plot *plot, int margin, size_t width) {
    size_t label_width = (size_t)digit_count((plot->cols - 1) * plot->col_scale), step = 1;
    while (step * width <= label_width) step = step == 1 ? 5 : 2 * step;
    int printed = 0;
    for (size_t col = 0; col < plot->cols; col += step) {
        int at = margin + 1 + (int)(col * width) + (width == WIDEST_PATCH);
        if (step == 1 || (plot->cols - col) * width >= label_width)
            printed += printf("%*s%zu", at - printed, "", col * plot->col_scale);
    }
    putchar('\n');
}

static void print_edge(const struct screen *screen, int margin, size_t length, bool is_top) {
    bool unicode = screen->has_unicode;
    printf("%*s%s", margin, "", !unicode ? "+" : is_top ? "┌" : "└");
    repeat(unicode ? "─" : "-", length);
    puts(!unicode ? "+" : is_top ? "┐" : "┘");
}

/* The characters across that are left for patches, beside the row numbers and the frame. */
static size_t room_across(const struct screen *screen, size_t last_row) {
    return screen->width - (size_t)digit_count(last_row) - 3;
}

void print_plot(const struct plot *plot, const struct screen *screen, struct legend *legend) {
    size_t last_row = (plot->rows - 1) * plot->row_scale;
    int margin = digit_count(last_row) + 1;
    size_t width = is_scaled(plot) ? 1 : room_across(screen, last_row) / plot->cols;
    if (width > WIDEST_PATCH) width = WIDEST_PATCH;
    const char *side = screen->has_unicode ? "│" : "|";
    print_ruler(plot, margin, width);
    print_edge(screen, margin, plot->cols * width, true);
    for (size_t row = 0; row < plot->rows; row++) {
        printf("%*zu %s", margin - 1, row * plot->row_scale, side);
        for (size_t col = 0; col < plot->cols; col++)
            print_patch(screen, plot->patches[row * plot->cols + col], width, &legend->symbols);
        puts(side);
    }
    print_edge(screen, margin, plot->cols * width, false);
    const struct patch *start = plot->patches;
    legend->has_moved |=
        !(start->marks & MARK_TAIL) || !((start[0].marks | start[1].marks) & MARK_HEAD);
    legend->is_scaled = is_scaled(plot);
    legend->row_scale = plot->row_scale;
    legend->col_scale = plot->col_scale;
}

struct plot *plot_for_screen(const struct scene *scene, const struct screen *screen,
                             size_t max_rows) {
    enum { CHARACTER_ASPECT = 2 };
    return plot_maze(scene, max_rows, room_across(screen, snakemaze_maze_rows(scene->maze) - 1),
                     CHARACTER_ASPECT);
}

void print_scene(const struct scene *scene, const struct screen *screen, struct legend *legend) {
    struct plot *plot = plot_for_screen(scene, screen, TALLEST_PLOT);
    plot_route(plot, scene, strlen(scene->route), scene->snake);
    print_plot(plot, screen, legend);
    free(plot);
}

void draw_on_terminal(const struct scene *scene) {
    struct screen screen = inspect_screen();
    struct legend legend = {0};
    print_scene(scene, &screen, &legend);
    print_legend(&legend, &screen);
    if (scene->caption.size > 0) puts(scene->caption.data);
}
