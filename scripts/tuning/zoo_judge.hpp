// The twin of judge.py, delivery.py and both feature modules in game/zooloretto/strategy.
#pragma once
#include "zoo_rules.hpp"

enum { PEN_PART, TWIN_PART, STORED_STALL_PART, STORED_HERD_PART, STALL_PART, PURSE_PART, PROSPECT_PART,
       ODDS_PART, CONTEST_PART, ROLE_PART, AMOUNT_PART, TRUCK_PART, SPENDING_PART };
using ZooNetwork = Network<128, 16, 1, false>;
inline ZooNetwork future_network(0), round_network(1);
inline float start_points[MOST_SEATS + 1][MOST_SEATS];

inline float rounds_to_come(int players, float tiles_left) {
    return max(0.f, tiles_left - END_STACK + 1) / (players == 2 ? 4.6f : 2.6f * players);
}

struct Outlook {
    const State *state;
    int stage = 0, supply[8] = {}, collectors[8] = {}, for_sale[12] = {}, rival_room[8] = {}, rival_coins = 0;
    bool rival_empty = false, in_barns[TILES] = {};

    Outlook() = default;
    Outlook(const State &at, int seat, float rounds) : state(&at) {
        for (float edge : {0.6f, 1.2f, 2.f, 3.f, 4.5f, 6.5f, 9.f}) stage += rounds >= edge;
        for (int tile = 0; tile < 3 * FIRST_STALL; tile++) supply[tile / 3] += at.bag[tile];
        for (int rival = 0; rival < at.players; rival++) {
            if (rival == seat) continue;
            const Zoo &zoo = at.zoos[rival];
            rival_coins = max<int>(rival_coins, zoo.coins);
            for (int tile = 0; tile < 3 * FIRST_STALL; tile++) in_barns[tile] |= zoo.stored(tile) > 0;
            for (int i = 0; i < zoo.open; i++)
                if (int size = zoo.pens[i].herd.size, species = zoo.pens[i].species; !size) rival_empty = true;
                else if (size < PLANS[i].spaces)
                    collectors[species]++, rival_room[species] = max(rival_room[species], PLANS[i].spaces - size);
            for (int kind = 0; kind < COIN; kind++)
                for_sale[kind] += kind < FIRST_STALL ? zoo.barn[kind].size : zoo.stored_stalls[kind - FIRST_STALL];
        }
    }
    float first_guess(const Zoo &zoo) const {
        constexpr float HOPE[] = {0.3, 0.45, 0.6, 0.7, 0.8, 0.85, 0.9, 0.9};
        return zoo.rough_worth(HOPE[stage]);
    }
    void describe(const Zoo &zoo, ZooNetwork &network, Terms &terms) const {
        auto add = [&](std::initializer_list<int> part) { terms.push_back({network.part(part), 1}); };
        int purse = min<int>(zoo.coins, 4), room[8], empty = 0, stall_room = 0, smallest = 6, stored = 0, shown = zoo.shown_stalls();
        bool housed[TILES] = {};
        std::fill(room, room + 8, -1);
        terms.clear();
        for (int i = 0; i < zoo.open; i++) {
            auto &[herd, species, stalls] = zoo.pens[i];
            int stall = zoo.pens[i].stall_count();
            stall_room += PLANS[i].stall_spaces - stall;
            if (!herd.size) { add({PEN_PART, stage, min(i, 3), 0, !!stall}), empty++; continue; }
            int mates = herd.males ? state->bag[3 * species + FEMALE] + 1 : herd.females ? state->bag[3 * species + MALE] + 1 : 0;
            housed[3 * species + MALE] |= herd.males > 0, housed[3 * species + FEMALE] |= herd.females > 0;
            bool mate_for_sale = mates && in_barns[3 * species + (herd.males ? FEMALE : MALE)];
            if (herd.size == PLANS[i].spaces) add({PEN_PART, stage, min(i, 3), herd.size, !!stall, min(supply[species], 6), !!mates});
            else add({PEN_PART, stage, min(i, 3), herd.size, !!stall, min(supply[species], 9), mates, min(collectors[species], 2),
                      mate_for_sale ? 3 : min(for_sale[species], 2), min(rival_room[species], 3)});
            smallest = min<int>(smallest, herd.size);
            if (room[species] <= 0) room[species] = PLANS[i].spaces - herd.size;
            else if (herd.size < PLANS[i].spaces) add({TWIN_PART, stage});
        }
        int open_supply = 0, new_stalls = 0, stalls_for_sale = 0, bad_stalls = 0, useful = 0, contested = 0, foreign = 0, theirs = 0;
        for (int species = 0; species < FIRST_STALL; species++) {
            if (room[species] < 0) open_supply = max(open_supply, supply[species] - rival_room[species]);
            auto [size, males, females] = zoo.barn[species];
            if (room[species] > 0) useful += supply[species], contested += supply[species] * !!collectors[species];
            else if (!size) foreign += supply[species], theirs += supply[species] * !!collectors[species];
            if (!size) continue;
            int home = room[species] >= 0 ? min(room[species], 3) : empty ? 4 : 5;
            int pair = males && females ? 1 : 2 * ((males && housed[3 * species + FEMALE]) || (females && housed[3 * species + MALE]));
            add({STORED_HERD_PART, stage, min<int>(size, 5), pair, home, smallest, supply[species] / 3, collectors[species] > 0, purse});
            stored++;
        }
        for (int kind = FIRST_STALL; kind < COIN; kind++) {
            if (int count = zoo.stored_stalls[kind - FIRST_STALL]) add({STORED_STALL_PART, stage, count, shown >> kind & 1, stall_room > 0, purse}), stored++;
            else if (!stall_room) bad_stalls += state->bag[3 * kind];
            if (!(shown >> kind & 1)) new_stalls += state->bag[3 * kind], stalls_for_sale += for_sale[kind];
        }
        int closed = state->most_pens() - zoo.open;
        add({STALL_PART, stage, __builtin_popcount(shown), min(stall_room, 3), new_stalls / 3, stalls_for_sale > 0});
        add({PURSE_PART, stage, state->players, min<int>(zoo.coins, 8), closed, empty, min(stored, 4)});
        add({PROSPECT_PART, stage, min(empty, 2), open_supply / 2, state->bag[3 * COIN] / 3, min(rival_coins, 3), min(stored, 2)});
        int tiles = max(1, state->tiles_left);
        add({ODDS_PART, stage, min(empty, 2), 12 * useful / tiles, 12 * foreign / tiles, min(purse, 3)});
        add({CONTEST_PART, stage / 2, empty > 0, 10 * contested / tiles, 10 * theirs / tiles, 16 * bad_stalls / tiles, rival_empty});
    }
};

// Remembers by hash alone. Each judge salts its keys, so nothing needs clearing.
struct Memo {
    struct { uint64_t key; float value; } slots[1 << 13];
    template <class Work> float get(uint64_t key, Work work) {
        auto &slot = slots[key >> 51];
        if (slot.key != key) { float value = work(); slot = {key, value}; }
        return slot.value;
    }
};
inline Memo futures, gains, purchases;

struct View { int seat; float output; Terms terms; };

struct Judge {
    State first;
    float rounds;
    Outlook outlooks[MOST_SEATS];
    uint64_t salt = rng();

    explicit Judge(const State &state) : first(state), rounds(rounds_to_come(state.players, state.tiles_left - 0.75f * state.free_spaces())) {
        for (int seat = 0; seat < state.players; seat++) outlooks[seat] = Outlook(first, seat, rounds);
    }
    // In quarters.
    static int going_on(const State &state) {
        int draws = state.tiles_left - END_STACK + 1, spaces = state.free_spaces();
        if (draws <= 0) return 0;
        if (draws > END_STACK || state.round_over) return 4;
        if (state.drawing && draws == 1) return 0;
        if (draws > spaces) return 4;
        float surplus = 0.75f * spaces - draws + 0.5f + 0.3f * state.drawing;
        return surplus < -0.5 ? 3 : surplus < 0.5 ? 2 : surplus < 3 ? 1 : 0;
    }
    float worth(int seat, const Zoo &zoo, int going) const {
        if (!going) return zoo.points() + 0.05f * zoo.coins;
        float worth = futures.get(mixed(zoo.hash(), salt + seat), [&] {
            static Terms terms;
            outlooks[seat].describe(zoo, future_network, terms);
            return outlooks[seat].first_guess(zoo) + future_network.forward(terms).outputs[0];
        });
        return going == 4 ? worth : (going * worth + (4 - going) * zoo.points()) / 4;
    }
    Spending unloaded(int seat, const Zoo &zoo, const Truck &truck, int going) const {
        Spending beam[2] = {{zoo}}, next[2];
        for (int slot = 0, count = 1; slot < truck.fill; slot++) {
            int tile = truck.tiles[slot], kept = 0;
            auto consider = [&](Zoo after, int to) {
                tile / 3 == COIN ? void(after.coins++) : after.house(tile, to);
                float value = worth(seat, after, going);
                if (kept < 2 || value > next[1].worth) next[min(kept, 1)] = {after, -1, 0, false, value};
                if (++kept > 1 && next[1].worth > next[0].worth) std::swap(next[0], next[1]);
            };
            for (int plan = 0; plan < count; plan++) {
                const Zoo &from = beam[plan].zoo;
                int homes = 0, herds = 0;
                for (int to = 0; tile / 3 != COIN && to < from.open; to++)
                    if (from.fits(tile, to)) homes |= 1 << to, herds |= (from.pens[to].herd.size || tile / 3 >= FIRST_STALL) << to;
                for (int to = 0; to < from.open; to++)
                    if ((herds ? herds : homes) >> to & 1) consider(from, to);
                if (!herds) consider(from, BARN);
            }
            count = min(kept, 2), beam[0] = next[0], beam[1] = next[1];
        }
        return beam[0];
    }
    float with_load(int seat, const Zoo &zoo, uint64_t hash, const Truck &truck, int going) const {
        uint64_t load = truck.fill | truck.tiles[0] << 2 | truck.tiles[1] << 8 | truck.tiles[2] << 14 | going << 20 | seat << 24;
        return gains.get(mixed(hash, salt + load), [&] { return unloaded(seat, zoo, truck, going).worth; });
    }
    std::vector<Spending> &ranked_spendings(const State &state, int seat, int going) const {
        static std::vector<Spending> found;
        state.list_spendings(seat, found);
        for (auto &spending : found) spending.worth = worth(seat, spending.zoo, going);
        std::sort(found.begin(), found.end(), [](auto &a, auto &b) { return a.worth > b.worth; });
        return found;
    }

    Points points(const State &state, std::vector<View> *views = nullptr) const {
        int going = going_on(state), players = state.players;
        Points points{};
        for (int seat = 0; seat < players; seat++) points[seat] = worth(seat, state.zoos[seat], going);
        if (state.round_over) {
            for (int place = 0; going && place < players; place++) points[(state.seat + place) % players] += start_points[players][place];
            return points;
        }
        int seats[MOST_SEATS], count = 0, truck_count = 0, favourites[MOST_SEATS];
        const Truck *trucks[MOST_SEATS];
        float gain[MOST_SEATS][MOST_SEATS], shares[MOST_SEATS];
        for (int place = 0; place < players; place++)
            if (int seat = (state.seat + place) % players; !(state.out >> seat & 1)) seats[count++] = seat;
        for (int i = 0; i < state.truck_count; i++)
            if (!state.trucks[i].taken) trucks[truck_count++] = &state.trucks[i];
        for (int place = 0; place < count; place++) {
            int seat = seats[place], &favourite = favourites[place] = -1;
            uint64_t hash = state.zoos[seat].hash();
            for (int i = 0; i < truck_count; i++) {
                gain[place][i] = trucks[i]->fill ? with_load(seat, state.zoos[seat], hash, *trucks[i], going) - points[seat] : 0;
                if (trucks[i]->fill && (favourite < 0 || gain[place][i] > gain[place][favourite])) favourite = i;
            }
        }
        for (int turn = 0, gone = 0; turn < count; turn++) {
            int place = (turn + state.drawing) % count, choice = -1;
            for (int i = 0; i < truck_count; i++)
                if (!(gone >> i & 1) && (choice < 0 || gain[place][i] > gain[place][choice])) choice = i;
            gone |= 1 << choice, shares[place] = gain[place][choice];
        }
        static Terms terms;
        auto add = [&](std::initializer_list<int> part, float amount) { terms.push_back({round_network.part(part), amount}); };
        for (int place = 0; place < count; place++) {
            int seat = seats[place];
            float best = favourites[place] < 0 ? 0 : gain[place][favourites[place]];
            outlooks[seat].describe(state.zoos[seat], round_network, terms);
            add({ROLE_PART, count, place, state.drawing, min(4, state.free_spaces()), going, std::clamp(state.tiles_left - END_STACK + 1, 0, 6)}, 1);
            add({AMOUNT_PART, 0, count, place, state.drawing}, best / 4);
            add({AMOUNT_PART, 1, count, place, state.drawing}, shares[place] / 4);
            for (int i = 0; i < truck_count; i++) {
                int coveted = 0, own = i == favourites[place], size = trucks[i]->size, fill = trucks[i]->fill;
                float theirs = -1e9;
                for (int rival = 0; rival < count; rival++)
                    if (rival != place) coveted |= favourites[rival] == i, theirs = max(theirs, gain[rival][i]);
                add({TRUCK_PART, 0, size, fill, own, coveted, count > 1}, 1);
                if (fill) add({TRUCK_PART, 1, size, fill, own, coveted, count > 1}, gain[place][i] / 4);
                if (fill && count > 1) add({TRUCK_PART, 2, size, fill, own, coveted, 1}, theirs / 4);
            }
            if (going < 4) {
                uint64_t key = salt + 8 * going + seat;
                for (int each = 0; each < players; each++) key = mixed(key, state.zoos[each].hash());
                float most = purchases.get(key, [&] {
                    auto &ranked = ranked_spendings(state, seat, going);
                    return ranked.empty() ? -1e9f : ranked[0].worth;
                });
                add({SPENDING_PART}, max(0.f, most - points[seat]) / 4);
            }
            float more = round_network.forward(terms).outputs[0];
            points[seat] += best + more;
            if (views) views->push_back({seat, more, terms});
        }
        return points;
    }

    std::array<float, 4> doubts(const State &state) const {
        float going = going_on(state) / 4.f;
        int seats = state.round_over ? 0 : state.players - __builtin_popcount(state.out);
        return {going, going * rounds, (1 - going) * seats, seats ? (1 - going) * state.free_spaces() : 0};
    }
};
