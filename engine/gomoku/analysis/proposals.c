#include "engine/gomoku/analysis/proposals.h"

#include "engine/gomoku/analysis/study.h"
#include "engine/gomoku/referee.h"

void proposals_start(Proposals *proposals, const Position *position, int length, Searcher *searcher,
                     const SearchRequest *request)
{
    Move empties[MAX_STONES];
    SearchRequest anywhere = {.allowed = empties};
    for (Point point = 0; point < POINT_COUNT; point++)
        if (position->cells[point] == EMPTY)
            empties[anywhere.allowed_count++] = (Move)point;
    *proposals = (Proposals){
        .position = position, .length = length, .searcher = searcher, .random = {request->variety}};
    proposals->first_count = gomoku_root_moves(
        position, searcher, request->allowed_count > 0 ? request : &anywhere, proposals->firsts);
    if (proposals->first_count == 0) /* only fouls are left */
        proposals->first_count = gomoku_root_moves(position, searcher, request, proposals->firsts);
}

/* Draws from a list: evenly in the first moves of a game, and later mostly from its front. */
static Move draw(Proposals *proposals, const Move *moves, int count)
{
    const Position *position = proposals->position;
    double place = random_unit(&proposals->random);
    if (position_count(position, EMPTY) < position->width * position->height)
        place *= place * place;
    return moves[(int)(place * count)];
}

int proposals_next(Proposals *proposals, Move *moves)
{
    if (proposals->first_count == 0)
        return 0;
    if (proposals->length == 1) {
        if (proposals->given == proposals->first_count)
            return 0;
        moves[0] = proposals->firsts[proposals->given++];
        return 1;
    }
    Position position = *proposals->position;
    moves[0] = draw(proposals, proposals->firsts, proposals->first_count);
    int count = 1;
    for (; count < proposals->length; count++) {
        Move replies[MAX_STONES];
        if (referee_judge(&position, (Point)moves[count - 1], position.mover) != VERDICT_NONE)
            break;
        position_play(&position, (Point)moves[count - 1]);
        int choice = gomoku_candidates(&position, proposals->searcher, replies);
        if (choice == 0)
            break;
        moves[count] = draw(proposals, replies, choice);
    }
    return count;
}
