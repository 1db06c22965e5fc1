#include "engine/gomoku/vcf.h"

#include "core/numbers.h"
#include "core/random.h"
#include "engine/gomoku/tuning.h"

#include <string.h>

enum {
    FOURS_MASK = 0xff,      /* a slot's low bits: the fours searched, or all ones for any number */
    MEMO_AFTER_NODES = 200, /* smaller searches leave the memo's pages untouched */
    ZEROING_SLOTS = 512,
    ZEROING_WORK = 16,
};

typedef struct {
    Board *board;
    Poller *poller;
    VcfMemo *memo;  /* or NULL */
    bool linked;    /* each four must be in line with the one before */
    bool cut_short; /* some line ran out of fours */
    Threat least;   /* the weakest four to try */
    int64_t first_node;
    int length; /* of the winning line */
    Point line[2 * VCF_MAX_FOURS];
} Vcf;

void vcf_memo_init(VcfMemo *memo)
{
    memo->zeroed = false;
    memo->salt = 0;
}

void vcf_memo_clear(VcfMemo *memo)
{
    memo->salt = random_mix(memo->salt);
}

/* The slot for the position, or NULL while the search is too small to need one. */
static uint64_t *memo_slot(Vcf *vcf)
{
    VcfMemo *memo = vcf->memo;
    if (!memo || vcf->poller->nodes - vcf->first_node < MEMO_AFTER_NODES)
        return NULL;
    for (int i = 0; !memo->zeroed && i < VCF_MEMO_SLOTS; i += ZEROING_SLOTS) {
        if (poller_work(vcf->poller, ZEROING_WORK))
            return NULL;
        memset(&memo->slots[i], 0, ZEROING_SLOTS * sizeof memo->slots[0]);
    }
    memo->zeroed = true;
    return &memo->slots[(vcf->board->totals.key >> 8) % VCF_MEMO_SLOTS];
}

/* The fours to try, the strongest first. */
static int list_fours(const Vcf *vcf, int ply, uint16_t *points)
{
    Board *board = vcf->board;
    Stone mover = board->position.mover;
    const uint8_t *threats = board->threats[mover];
    int count = 0;
    if (board_tally(board, mover, TALLY_FIVE))
        return board_find(board, mover, THREAT_FIVE, points);
    if (board_tally(board, opponent(mover), TALLY_FIVE)) {
        for (int i = 0, blocks = threats_five_blocks(board, points); i < blocks; i++)
            if (threats[points[i]] >= THREAT_FOUR)
                points[count++] = points[i];
    } else if (vcf->linked && ply > 0 && !board_tally(board, mover, TALLY_FOUR_THREE) &&
               !board_tally(board, mover, TALLY_OPEN_FOUR)) {
        const Step *last = &board->steps[board->step_count - 2];
        for (int i = 1; i < last->change_count; i++) {
            points[count] = last->changes[i].point;
            count += threats[points[count]] >= vcf->least;
        }
    } else {
        count = board_find(board, mover, vcf->least, points);
    }
    for (int i = 1; i < count; i++) {
        uint16_t point = points[i];
        int place = i;
        for (; place > 0 && threats[points[place - 1]] < threats[point]; place--)
            points[place] = points[place - 1];
        points[place] = point;
    }
    return count;
}

static int attack(Vcf *vcf, int ply, int fours_left);

/* With the defender to move against a four: the plies to the attacker's win, or 0. */
static int defend(Vcf *vcf, int ply, int fours_left)
{
    Board *board = vcf->board;
    uint16_t blocks[MAX_STONES];
    vcf->length = ply;
    if (board->totals.won)
        return ply;
    int plies = ply + 2;
    for (int i = 0, count = threats_five_blocks(board, blocks); i < count; i++) {
        board_play(board, blocks[i]);
        int found = poller_node(vcf->poller) ? 0 : attack(vcf, ply + 1, fours_left);
        board_undo(board);
        if (!found)
            return 0;
        plies = max_int(plies, found);
        vcf->line[ply] = blocks[i];
    }
    return plies;
}

static int try_fours(Vcf *vcf, int ply, int fours_left)
{
    Board *board = vcf->board;
    uint16_t fours[MAX_STONES];
    for (int i = 0, count = list_fours(vcf, ply, fours); i < count; i++) {
        if (board_is_foul(board, fours[i], board->position.mover))
            continue;
        board_play(board, fours[i]);
        int plies = poller_node(vcf->poller) ? 0 : defend(vcf, ply + 1, fours_left - 1);
        board_undo(board);
        if (plies || vcf->poller->expired) {
            vcf->line[ply] = fours[i];
            return plies;
        }
    }
    return 0;
}

/* With the attacker to move: the plies from the start to its win, or 0. */
static int attack(Vcf *vcf, int ply, int fours_left)
{
    Board *board = vcf->board;
    if (!board_tally(board, board->position.mover, TALLY_FOUR))
        return 0;
    if (fours_left == 0) {
        vcf->cut_short = true;
        return 0;
    }
    if (!vcf->memo) {
        /* Quiescence needs no line, so a win that the counts show need not be played out. */
        int verdict = ply > 0 ? threats_verdict(board) : SCORE_NONE;
        return score_is_win(verdict) ? ply + score_plies(verdict) : try_fours(vcf, ply, fours_left);
    }

    uint64_t check =
        (board->totals.key ^ vcf->memo->salt ^ (uint64_t)vcf->linked << 63) | FOURS_MASK;
    uint64_t *slot = memo_slot(vcf);
    if (slot && (*slot | FOURS_MASK) == check && (int)(*slot & FOURS_MASK) >= fours_left) {
        vcf->cut_short |= *slot != check;
        return 0;
    }
    bool cut_before = vcf->cut_short;
    vcf->cut_short = false;
    int plies = try_fours(vcf, ply, fours_left);
    if (slot && !plies && !vcf->poller->expired)
        *slot = vcf->cut_short ? check - FOURS_MASK + (uint64_t)fours_left : check;
    vcf->cut_short |= cut_before;
    return plies;
}

static void begin(Vcf *vcf, Board *board, Poller *poller, VcfMemo *memo)
{
    vcf->board = board;
    vcf->poller = poller;
    vcf->memo = memo;
    vcf->linked = true;
    vcf->cut_short = false;
    vcf->least = THREAT_FOUR;
    vcf->first_node = poller->nodes;
}

int vcf_quick(Board *board, Poller *poller)
{
    Vcf vcf;
    begin(&vcf, board, poller, NULL);
    /* In renju, any four of White's may force a foul. */
    if (!board->renju || board->position.mover == BLACK)
        vcf.least = THREAT_FOUR_PLUS;
    return attack(&vcf, 0, QUIESCENCE_FOURS);
}

int vcf_solve(Board *board, VcfMemo *memo, Poller *poller, Line *line)
{
    /* Idle fours multiply the work of a full search, so long wins are sought among linked fours
     * first. The last pass settles the question. */
    static const struct {
        int fours;
        bool linked;
    } passes[] = {{1, false},
                  {2, false},
                  {3, false},
                  {5, true},
                  {8, true},
                  {14, true},
                  {VCF_MAX_FOURS, true},
                  {5, false},
                  {VCF_MAX_FOURS, false}};
    Vcf vcf;
    begin(&vcf, board, poller, memo);
    bool linked_done = false;
    for (int i = 0; i < COUNT_OF(passes) && !poller->expired; i++) {
        if (passes[i].linked && linked_done)
            continue;
        vcf.linked = passes[i].linked;
        vcf.cut_short = false;
        int plies = attack(&vcf, 0, passes[i].fours);
        if (plies) {
            line->length = min_int(vcf.length, MAX_PLY);
            for (int ply = 0; ply < line->length; ply++)
                line->moves[ply] = (Move)vcf.line[ply];
            return plies;
        }
        if (!vcf.cut_short && !vcf.linked)
            break;
        linked_done = !vcf.cut_short;
    }
    return 0;
}
