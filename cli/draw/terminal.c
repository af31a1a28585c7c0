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

/* Earlier symbols win. One with no meaning is explained with the one before it, as in "o@ snake".
 */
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

/* The characters for all that is not a symbol. */
struct glyphs {
    const char *shades[SOLID + 1];
    const char *floor;
    const char *across, *side;
    const char *top_corners[2], *bottom_corners[2];
};

static const struct glyphs ASCII_GLYPHS = {.shades = {" ", ".", ":", "%", "#"},
                                           .floor = ".",
                                           .across = "-",
                                           .side = "|",
                                           .top_corners = {"+", "+"},
                                           .bottom_corners = {"+", "+"}};

static const struct glyphs UNICODE_GLYPHS = {.shades = {" ", "░", "▒", "▓", "█"},
                                             .floor = "·",
                                             .across = "─",
                                             .side = "│",
                                             .top_corners = {"┌", "┐"},
                                             .bottom_corners = {"└", "┘"}};

enum { WIDEST_PATCH = 3, TALLEST_PLOT = 128 };

static const struct glyphs *glyphs_for(const struct screen *screen) {
    return screen->has_unicode ? &UNICODE_GLYPHS : &ASCII_GLYPHS;
}

static void print_coloured(const struct screen *screen, const char *colour, const char *text) {
    if (screen->has_colour)
        fprintf(screen->out, "\033[%sm%s\033[0m", colour, text);
    else
        fputs(text, screen->out);
}

static void print_symbol(const struct screen *screen, const struct symbol *symbol) {
    print_coloured(screen, symbol->colour, screen->has_unicode ? symbol->unicode : symbol->ascii);
}

static void repeat(const struct screen *screen, const char *text, size_t count) {
    while (count-- > 0) fputs(text, screen->out);
}

static unsigned bit_of(const struct symbol *symbol) {
    return 1U << (symbol - SYMBOLS);
}

/* Chooses up to `most` symbols for a patch's marks, and returns how many. */
static size_t choose_symbols(const struct symbol **chosen, size_t most, unsigned marks) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(SYMBOLS) && count < most; i++) {
        const struct symbol *symbol = &SYMBOLS[i];
        bool applies = (marks & symbol->marks) == symbol->marks;
        bool is_hidden =
            count > 0 && (symbol->layer == GROUND || symbol->layer == chosen[count - 1]->layer);
        if (applies && !is_hidden) chosen[count++] = symbol;
    }
    return count;
}

/* Prints a patch `width` characters wide, and notes its symbols in the legend. */
static void print_patch(const struct screen *screen, struct patch patch, size_t width,
                        struct legend *legend) {
    const struct glyphs *glyphs = glyphs_for(screen);
    const struct symbol *symbols[WIDEST_PATCH];
    size_t count = choose_symbols(symbols, width, patch.marks);
    const char *fill = count > 0 && patch.shade < SOLID ? " " : glyphs->shades[patch.shade];
    bool is_centred = width == WIDEST_PATCH && count < WIDEST_PATCH;
    bool is_bare_floor = count == 0 && patch.shade == 0 && width > 1;
    size_t printed = count;
    if (is_centred) {
        fputs(fill, screen->out);
        printed++;
    }
    for (size_t i = 0; i < count; i++) {
        print_symbol(screen, symbols[i]);
        legend->symbols |= bit_of(symbols[i]);
    }
    if (is_bare_floor) {
        print_coloured(screen, FAINT, glyphs->floor);
        printed++;
    }
    repeat(screen, fill, width - printed);
}

/* ---- The legend ---- */

/* Leaves a gap before `width` more characters, or starts a new line if they would not fit. */
static void make_room(const struct screen *screen, size_t *column, size_t width) {
    enum { GAP = 3 };
    if (*column == 0) {
        *column = width;
    } else if (*column + GAP + width >= reading_width(screen->width)) {
        fputc('\n', screen->out);
        *column = width;
    } else {
        repeat(screen, " ", GAP);
        *column += GAP + width;
    }
}

static size_t width_of(const char *text) {
    return (size_t)display_width(text, strlen(text));
}

/* The symbol that shares this one's meaning, or null. */
static const struct symbol *partner_of(const struct symbol *symbol) {
    const struct symbol *next = symbol + 1;
    return next < SYMBOLS + COUNT_OF(SYMBOLS) && !next->meaning ? next : NULL;
}

static bool is_used(const struct legend *legend, const struct symbol *symbol) {
    return symbol && (legend->symbols & bit_of(symbol));
}

static const char *meaning_of(const struct symbol *symbol, const struct legend *legend) {
    if (symbol->marks == MARK_HEAD && !legend->has_moved)
        return legend->is_chinese ? "蛇（@ 是头）在起点" : "snake (@ is its head) at the start";
    return legend->is_chinese ? symbol->chinese : symbol->meaning;
}

static void explain_symbol(const struct symbol *symbol, const struct legend *legend,
                           const struct screen *screen, size_t *column) {
    const struct symbol *partner = partner_of(symbol);
    if (!is_used(legend, symbol) && !is_used(legend, partner)) return;
    const char *meaning = meaning_of(symbol, legend);
    size_t symbol_count = partner ? 2 : 1;
    make_room(screen, column, symbol_count + 1 + width_of(meaning));
    if (partner) print_symbol(screen, partner);
    print_symbol(screen, symbol);
    fprintf(screen->out, " %s", meaning);
}

static void explain_shades(const struct legend *legend, const struct screen *screen,
                           size_t *column) {
    const char *meaning = legend->is_chinese ? "障碍" : "wall";
    size_t lightest = SOLID;
    if (legend->is_scaled) {
        meaning = legend->is_chinese ? "障碍由少到多" : "few walls to all";
        lightest = 1;
    }
    size_t shade_count = SOLID - lightest + 1;
    make_room(screen, column, shade_count + 1 + width_of(meaning));
    for (size_t shade = lightest; shade <= SOLID; shade++)
        fputs(glyphs_for(screen)->shades[shade], screen->out);
    fprintf(screen->out, " %s\n", meaning);
}

void print_legend(const struct legend *legend, const struct screen *screen) {
    size_t column = 0;
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].meaning) explain_symbol(&SYMBOLS[i], legend, screen, &column);
    explain_shades(legend, screen, &column);
    if (legend->is_scaled)
        fprintf(screen->out,
                legend->is_chinese ? "已缩小：每个字符代表 %zu x %zu 格。\n"
                                   : "Scaled down: each character is %zu x %zu cells.\n",
                legend->row_scale, legend->col_scale);
}

/* ---- The plot, in its frame ---- */

/* Numbers each column, or where they would touch, every fifth, tenth or twentieth. */
static void print_ruler(const struct screen *screen, const struct plot *plot, int margin,
                        size_t width) {
    size_t label_width = (size_t)digit_count((plot->cols - 1) * plot->col_scale);
    size_t step = 1;
    while (step * width <= label_width) step = step == 1 ? 5 : 2 * step;
    int first = margin + 1;             /* past the frame */
    if (width == WIDEST_PATCH) first++; /* over the patch's middle */
    int printed = 0;
    for (size_t col = 0; col < plot->cols; col += step) {
        int at = first + (int)(col * width);
        bool fits = step == 1 || (plot->cols - col) * width >= label_width;
        if (fits)
            printed += fprintf(screen->out, "%*s%zu", at - printed, "", col * plot->col_scale);
    }
    fputc('\n', screen->out);
}

static void print_edge(const struct screen *screen, const char *const corners[2],
                       const char *across, int margin, size_t length) {
    fprintf(screen->out, "%*s%s", margin, "", corners[0]);
    repeat(screen, across, length);
    fprintf(screen->out, "%s\n", corners[1]);
}

/* The characters across that are left for patches, beside the row numbers and the frame. */
static size_t room_across(const struct screen *screen, size_t last_row) {
    return screen->width - (size_t)digit_count(last_row) - 3;
}

/* In a scaled plot, the tail and the head may share the first patch. */
static bool is_snake_at_start(const struct plot *plot) {
    unsigned first = plot->patches[0].marks, second = plot->patches[1].marks;
    return (first & MARK_TAIL) && ((first | second) & MARK_HEAD);
}

void print_plot(const struct plot *plot, const struct screen *screen, struct legend *legend) {
    size_t last_row = (plot->rows - 1) * plot->row_scale;
    int margin = digit_count(last_row) + 1;
    size_t width = is_scaled(plot) ? 1 : room_across(screen, last_row) / plot->cols;
    if (width > WIDEST_PATCH) width = WIDEST_PATCH;
    const struct glyphs *glyphs = glyphs_for(screen);
    print_ruler(screen, plot, margin, width);
    print_edge(screen, glyphs->top_corners, glyphs->across, margin, plot->cols * width);
    for (size_t row = 0; row < plot->rows; row++) {
        fprintf(screen->out, "%*zu %s", margin - 1, row * plot->row_scale, glyphs->side);
        for (size_t col = 0; col < plot->cols; col++)
            print_patch(screen, plot->patches[row * plot->cols + col], width, legend);
        fprintf(screen->out, "%s\n", glyphs->side);
    }
    print_edge(screen, glyphs->bottom_corners, glyphs->across, margin, plot->cols * width);
    if (!is_snake_at_start(plot)) legend->has_moved = true;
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
