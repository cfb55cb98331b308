// Zooloretto's rules on counts of tiles, for the trainer alone. The bank never runs dry here.
#pragma once
#include "network.hpp"
using std::max, std::min;

// A tile is 3 times its kind plus its sex. Kinds are the eight species, the four stalls and the coin.
enum { PLAIN, MALE, FEMALE };
constexpr int FIRST_STALL = 8, COIN = 12, TILES = 39, BARN = -1, END_STACK = 15;
constexpr struct { int spaces, stall_spaces, bonus, full, one_short; } PLANS[] = {
    {4, 2, 1, 5, 4}, {5, 1, 2, 8, 5}, {6, 1, 0, 10, 6}, {5, 1, 1, 9, 5}, {5, 1, 1, 9, 5}};

struct Herd { int8_t size, males, females; };
struct Pen {
    Herd herd;
    int8_t species, stalls[2];  // A stall's kind, or 0.
    int stall_count() const { return !!stalls[0] + !!stalls[1]; }
};

struct alignas(8) Zoo {
    Pen pens[5];
    Herd barn[8];
    int8_t stored_stalls[4], coins, open, padding[4];

    uint64_t hash() const {
        uint64_t words[8], hash = 1;
        memcpy(words, this, sizeof words);
        for (uint64_t word : words) hash = mixed(hash, word);
        return hash;
    }
    int stored(int tile) const {
        if (tile / 3 >= FIRST_STALL) return tile % 3 ? 0 : stored_stalls[tile / 3 - FIRST_STALL];
        const Herd &herd = barn[tile / 3];
        return tile % 3 == MALE ? herd.males : tile % 3 == FEMALE ? herd.females : herd.size - herd.males - herd.females;
    }
    void store(int tile, int count) {
        if (tile / 3 >= FIRST_STALL) stored_stalls[tile / 3 - FIRST_STALL] += count;
        else add(barn[tile / 3], tile, count);
    }
    static void add(Herd &herd, int tile, int count) {
        herd.size += count, herd.males += count * (tile % 3 == MALE), herd.females += count * (tile % 3 == FEMALE);
    }
    bool fits(int tile, int to) const {
        const Pen &pen = pens[to];
        if (tile / 3 >= FIRST_STALL) return pen.stall_count() < PLANS[to].stall_spaces;
        return !pen.herd.size || (pen.species == tile / 3 && pen.herd.size < PLANS[to].spaces);
    }
    void breed(int index) {
        Herd &herd = pens[index].herd;
        for (; herd.males && herd.females; herd.males--, herd.females--)
            (herd.size < PLANS[index].spaces ? herd : barn[pens[index].species]).size++;
    }
    void house(int tile, int to) {
        if (to == BARN) return store(tile, 1);
        Pen &pen = pens[to];
        if (tile / 3 >= FIRST_STALL) { pen.stalls[!!pen.stalls[0]] = tile / 3; return; }
        pen.species = tile / 3, add(pen.herd, tile, 1), breed(to);
        if (pen.herd.size == PLANS[to].spaces) coins += PLANS[to].bonus;
    }
    int shown_stalls() const {  // A bit for each kind.
        int shown = 0;
        for (int i = 0; i < open; i++) shown |= 1 << pens[i].stalls[0] | 1 << pens[i].stalls[1];
        return shown & ~1;
    }
    int pen_points(int i) const {
        int size = pens[i].herd.size, spaces = PLANS[i].spaces;
        return size == spaces ? PLANS[i].full : size == spaces - 1 ? PLANS[i].one_short : pens[i].stall_count() ? size : 0;
    }
    int points() const {
        int points = 2 * __builtin_popcount(shown_stalls());
        for (int i = 0; i < open; i++) points += pen_points(i);
        for (auto &herd : barn) points -= 2 * !!herd.size;
        for (int count : stored_stalls) points -= 2 * !!count;
        return points;
    }
    float rough_worth(float future) const {
        float hopes = 0.7f * coins;
        for (auto &herd : barn) hopes += 0.6f * herd.size;
        for (int count : stored_stalls) hopes += 0.6f * count;
        for (int i = 0; i < open; i++) {
            float each = 1.6f + 0.1f * PLANS[i].full / PLANS[i].spaces;
            hopes += pens[i].herd.size ? max(0.f, each * pens[i].herd.size + 1 - pen_points(i)) : 2.5f;
        }
        return points() + future * hopes + coins / 100.f;
    }
};
static_assert(sizeof(Zoo) == 64);

inline std::mt19937 shuffle;  // Apart from all other chance, so that a seed fixes the order of the tiles.

struct Truck { int8_t size, fill, taken, tiles[3]; };
struct Spending { Zoo zoo; int seller = -1, tile = 0; bool expands = false; float worth = 0; };

struct State {
    Zoo zoos[MOST_SEATS];
    Truck trucks[MOST_SEATS];
    int8_t bag[TILES], players, truck_count, seat, out, drawing, round_over;  // `out` has a bit for each seat with a truck.
    int tiles_left;

    static State start(int players) {
        State state{};
        state.players = players, state.truck_count = max(3, players);
        for (int seat = 0; seat < players; seat++) state.zoos[seat].coins = 2, state.zoos[seat].open = 3;
        for (int i = 0; i < state.truck_count; i++) state.trucks[i].size = players == 2 ? i + 1 : 3;
        for (int kind = 0; kind < players + 3; kind++) state.bag[3 * kind] = 7, state.bag[3 * kind + 1] = state.bag[3 * kind + 2] = 2;
        for (int kind = FIRST_STALL; kind <= COIN; kind++) state.bag[3 * kind] = kind == COIN ? 12 : 3;
        state.tiles_left = 11 * (players + 3) + 24;
        return state;
    }
    int most_pens() const { return players == 2 ? 5 : 4; }
    bool over() const { return round_over && tiles_left < END_STACK; }
    int free_spaces() const {
        int spaces = 0;
        for (int i = 0; i < truck_count; i++) spaces += trucks[i].taken ? 0 : trucks[i].size - trucks[i].fill;
        return spaces;
    }
    int draw() {
        int tile = 0;
        for (int rank = shuffle() % tiles_left; (rank -= bag[tile]) >= 0;) tile++;
        return tile;
    }
    void pass_turn() {
        if (out == (1 << players) - 1) {
            for (auto &truck : trucks) truck = {truck.size};
            out = 0, round_over = true;
        } else do seat = (seat + 1) % players; while (out >> seat & 1);
    }
    void spend(const Spending &spending) {
        zoos[seat] = spending.zoo;
        if (spending.seller >= 0) zoos[spending.seller].store(spending.tile, -1), zoos[spending.seller].coins++;
        pass_turn();
    }
    void list_spendings(int buyer, std::vector<Spending> &found) const {
        const Zoo &zoo = zoos[buyer];
        auto paid = [&](int cost) -> Zoo & { found.push_back({zoo}); found.back().zoo.coins -= cost; return found.back().zoo; };
        found.clear();
        if (!zoo.coins) return;
        for (int seller = 0; seller < players; seller++)
            for (int tile = 0; tile < 3 * COIN && (seller == buyer || zoo.coins >= 2); tile++) {
                if (!zoos[seller].stored(tile)) continue;
                for (int to = BARN; to < zoo.open; to++) {
                    if (to != BARN && !zoo.fits(tile, to)) continue;
                    if (seller != buyer) paid(2).house(tile, to), found.back().seller = seller, found.back().tile = tile;
                    else if (to != BARN) paid(1).house(tile, to), found.back().zoo.store(tile, -1);
                    else if (zoo.coins >= 2) paid(2).store(tile, -1);
                }
            }
        for (int i = 0; i < zoo.open; i++) {
            const Pen &pen = zoo.pens[i];
            for (int slot = 0; slot < 2; slot++)
                for (int to = BARN; pen.stalls[slot] && to < zoo.open; to++)
                    if (int tile = 3 * pen.stalls[slot]; to != i && (to == BARN || zoo.fits(tile, to))) {
                        Zoo &after = paid(1);
                        after.pens[i].stalls[slot] = 0, after.house(tile, to);
                    }
            if (!pen.herd.size) continue;
            for (int j = 0; j < i; j++)
                if (const Pen &other = zoo.pens[j]; other.herd.size && other.species != pen.species &&
                    other.herd.size <= PLANS[i].spaces && pen.herd.size <= PLANS[j].spaces) {
                    Pen *pens = paid(1).pens;
                    std::swap(pens[i].herd, pens[j].herd), std::swap(pens[i].species, pens[j].species);
                }
            for (int species = 0; species < FIRST_STALL; species++)
                if (species != pen.species && zoo.barn[species].size && zoo.barn[species].size <= PLANS[i].spaces) {
                    Zoo &after = paid(1);
                    Herd &stored = after.barn[pen.species];
                    stored.size += pen.herd.size, stored.males += pen.herd.males, stored.females += pen.herd.females;
                    after.pens[i].herd = zoo.barn[species], after.pens[i].species = species, after.barn[species] = {};
                    after.breed(i);
                }
        }
        if (zoo.coins >= 3 && zoo.open < most_pens()) paid(3).open++, found.back().expands = true;
    }
};
