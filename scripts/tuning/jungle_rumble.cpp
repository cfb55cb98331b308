// Self-play for Jungle Rumble: the twin of sketch.py, plans.py and features.py in game/jungle_rumble/strategy.
#include "network.hpp"
using std::max, std::min;

enum { TIGER, BUFFALO, BEAVER, RACCOON, MONKEY, LEADING = -1, ENDED = -2, TAKEN = -1 };
enum { FIELDS, RIVERS, KITTENS, SIGNS };
enum { HOME_PART, CARD_PART, STOCK_PART, TURN_PART };
constexpr int TIGER_FOOD[] = {0, 2, 5, 8, 12, 16, 20}, LAST_ROUND = 24;
constexpr float SPREAD = 2.5, LAMBDA = 0.7, DECAY = 0.01, TIMES_TAUGHT = 2;

// Python lays out the land: it gives the measures of a plot with one more field or river, and that plot's number.
enum { WATER, BOTH, POINTS };
struct Plot { int number, watered, points, free_sides, fields, shores, seams, prospects[3]; };
using Grow = void (*)(int number, int river, int aim, Plot *grown);
Grow grow;
std::vector<Plot> plots;
std::vector<std::array<int, 6>> grown;
bool plain;  // Whether pieces are being laid as `medium` lays them.

int with_piece(int number, int river, int aim) {
    if (!grown[number][2 * aim + river]) {
        Plot plot;
        grow(number, river, aim, &plot);
        if (plot.number == int(plots.size())) plots.push_back(plot), grown.push_back({});
        grown[number][2 * aim + river] = plot.number;
    }
    return grown[number][2 * aim + river];
}

// `flaws` stands in for pieces laid carelessly, as people lay them.
struct Home {
    int16_t food, gold, awake, asleep, shops[3], banked, flaws;
    int plot;
    int kittens() const { return awake + asleep + shops[0] + shops[1] + shops[2]; }
    int watered() const { return max(2, plots[plot].watered - flaws / 2); }
    int points() const { return 3 * kittens() + banked + plots[plot].points - flaws + (food + awake) / 2 + gold; }
    void rest() { asleep ? (awake++, asleep--) : food++; }
    void feed() {
        int fed = min(kittens(), (food + watered()) / 2);
        food -= max(0, 2 * fed - watered()), banked -= 3 * (kittens() - fed);
    }
};

struct Plan {
    int card, sent, clerks, woken, food_sold, gold_sold;
    bool operator==(const Plan &other) const { return !memcmp(this, &other, sizeof other); }
};

int players;

struct Position {
    Home homes[4];
    int8_t cards[5], stock[4], round, first, leader, mover, card;

    bool last_round() const { return !(stock[FIELDS] && stock[RIVERS] && stock[KITTENS]); }
    int room(int expert) const {
        const Home &home = homes[mover];
        if (expert == BUFFALO) return stock[FIELDS];
        if (expert == BEAVER) return min<int>(stock[RIVERS], plots[home.plot].free_sides);
        if (expert == MONKEY) return min<int>(home.gold, max(0, 5 - home.kittens()) + stock[KITTENS]);
        return 6;
    }
    void work(int sent, int clerks) {
        Home &home = homes[mover];
        if (card == TIGER) home.food += TIGER_FOOD[sent];
        else if (card == RACCOON) home.gold += sent;
        else if (card == MONKEY) {
            stock[KITTENS] -= max(0, sent - max(0, 5 - home.kittens())), stock[SIGNS] -= clerks;
            home.shops[2] += clerks, home.gold -= sent, home.awake += sent - clerks;
        } else
            for (int i = 0; i < sent; i++, stock[card == BEAVER]--) {
                int aim = plain ? BOTH : last_round() ? POINTS : min(stock[FIELDS], stock[RIVERS]) > 4 ? WATER : BOTH;
                home.plot = with_piece(home.plot, card == BEAVER, aim);
            }
        home.awake -= sent, home.asleep += sent;
    }
    void pass_on() {
        mover = (mover + 1) % players;
        if (mover != leader) return;
        card = LEADING, leader = (leader + 1) % players;
        if (leader == first) {
            if (last_round()) { card = ENDED; return; }
            round++, leader = first = (first + 1) % players;
            for (auto &food : cards) food++;
        }
        homes[mover = leader].rest();
    }
    Position after(const Plan &plan) const {
        Position next = *this;
        Home &home = next.homes[mover];
        int to_food = max(0, plan.food_sold - home.shops[0]), to_gold = max(0, plan.gold_sold - home.shops[1]);
        home.shops[0] += to_food, home.shops[1] += to_gold, home.shops[2] -= to_food + to_gold;
        home.food += cards[plan.card] - plan.woken - plan.food_sold, home.gold -= plan.gold_sold;
        home.awake += plan.woken, home.asleep -= plan.woken, home.banked += 2 * plan.food_sold + 3 * plan.gold_sold;
        next.cards[next.card = plan.card] = TAKEN;
        next.work(plan.sent, plan.clerks);
        if (round > 1) home.feed();
        next.pass_on();
        return next;
    }
};

Network<128, 32, 4, true> network(0);

const Terms &terms_of(const Position &at) {
    static Terms terms;
    static int known[4][19][96];
    terms.clear();
    for (int place = 0; place < players; place++) {
        const Home &home = at.homes[(at.leader + place) % players];
        const Plot &plot = plots[home.plot];
        int bill = 2 * home.kittens() - home.watered();
        int values[] = {home.food, home.gold, home.awake, home.asleep, home.shops[0], home.shops[1], home.shops[2],
                        home.awake + home.asleep, home.kittens(), bill, home.food - bill, plot.fields - home.watered(),
                        max(0, plot.seams - home.flaws / 2), plot.shores + home.flaws, plot.fields,
                        plot.prospects[0], plot.prospects[1], plot.prospects[2], (home.food + home.awake) % 2};
        for (int input = 0; input < 19; input++) {
            int value = std::clamp(values[input], -30, 34), &part = known[place][input][value + 30];
            if (!part) part = 1 + network.part({HOME_PART, place, input, value});
            terms.push_back({part - 1, 1});
        }
    }
    for (int card = 0; card < 5; card++) terms.push_back({network.part({CARD_PART, card, at.cards[card]}), 1});
    for (int pile = 0; pile < 4; pile++) terms.push_back({network.part({STOCK_PART, pile, at.stock[pile]}), 1});
    int progress = (at.leader - at.first + players) % players, place = (at.mover - at.leader + players) % players;
    terms.push_back({network.part({TURN_PART, progress, place, at.card, at.round == 1, at.last_round()}), 1});
    return terms;
}

Points with_outputs(const Position &at, const float *outputs) {
    Points points{};
    for (int seat = 0; seat < players; seat++)
        points[seat] = at.homes[seat].points() + (outputs ? outputs[(seat - at.leader + players) % players] : 0);
    return points;
}

Points expected(const Position &at) {
    return at.card == ENDED ? with_outputs(at, nullptr) : with_outputs(at, network.forward(terms_of(at)).outputs);
}

struct Choice { float worth; Position after; Points points; Plan plan; };

std::vector<Choice> &choices(const Position &at) {
    static std::vector<Choice> found;
    found.clear();
    auto add = [&](const Position &after, Plan plan = {}) {
        Points points = expected(after);
        found.push_back({lead(points, players, at.mover, SPREAD), after, points, plan});
    };
    const Home &home = at.homes[at.mover];
    if (at.card != LEADING) {
        Position rested = at;
        rested.homes[at.mover].rest(), rested.pass_on(), add(rested);
        if (home.awake && at.room(at.card))
            for (int clerks = 0; clerks <= (at.card == MONKEY && at.stock[SIGNS]); clerks++) {
                Position after = at;
                after.work(1, clerks), after.pass_on(), add(after);
            }
        return found;
    }
    auto [food_shops, gold_shops, unfixed] = std::array<int, 3>{home.shops[0], home.shops[1], home.shops[2]};
    int ready = min(6, home.awake + min(home.asleep, home.food));
    int bill = at.round > 1 ? max(0, 2 * home.kittens() - home.watered()) : 0;
    for (int card = 0; card < 5; card++)
        for (int sent = 1; at.cards[card] != TAKEN && sent <= min(ready, at.room(card)); sent++) {
            int woken = max(0, sent - home.awake), hired = card == MONKEY ? sent : 0;
            int gold_sold = min(home.gold - hired, gold_shops + unfixed);
            int coming = at.cards[card] + (card == TIGER ? TIGER_FOOD[sent] : 0) - bill - 2 * hired;
            int food_sold = max(0, min(home.food - woken + min(0, coming), food_shops + unfixed - max(0, gold_sold - gold_shops)));
            for (int clerks = 0; clerks <= min<int>(hired, at.stock[SIGNS]); clerks++) {
                Plan plan{card, sent, clerks, woken, food_sold, gold_sold};
                add(at.after(plan), plan);
            }
        }
    if (found.empty())
        for (int card = 0; card < 5; card++)
            if (at.cards[card] != TAKEN) add(at.after({card}), {card});
    int varied = min<int>(2, found.size());
    std::partial_sort(found.begin(), found.begin() + varied, found.end(), [](auto &a, auto &b) { return a.worth > b.worth; });
    for (int rank = 0; rank < varied; rank++)
        for (int best = rank, start = -1; best != start;) {
            Plan from = found[start = best].plan;
            for (auto [wake, food, gold] : {std::array{1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, -1}}) {
                Plan plan{from.card, from.sent, from.clerks, from.woken + wake, from.food_sold + food, from.gold_sold + gold};
                if (plan.woken > home.asleep || plan.food_sold < 0 || plan.food_sold > home.food - plan.woken || plan.gold_sold < 0 ||
                    plan.gold_sold > home.gold - (plan.card == MONKEY ? plan.sent : 0) ||
                    max(0, plan.food_sold - food_shops) + max(0, plan.gold_sold - gold_shops) > unfixed ||
                    std::any_of(found.begin(), found.end(), [&](auto &seen) { return seen.plan == plan; }))
                    continue;
                add(at.after(plan), plan);
                if (found.back().worth > found[best].worth) best = found.size() - 1;
            }
        }
    return found;
}

struct Example { Position position; Points target; };
Memory<Example> memory{200'000};

// Openings are wild and seats differ in care and taste, or the network would only know its own favourite game.
Position play() {
    constexpr float NOISES[] = {0.1, 0.1, 0.2, 0.2, 0.2, 0.3, 0.3, 0.5, 0.5, 0.8, 1.2, 2.5};
    int8_t in_box = players == 2 ? 22 : players == 3 ? 26 : 32;
    Position at{{}, {}, {int8_t(in_box - 2 * players), int8_t(in_box - players), int8_t(players), 9}, 1, 0, 0, 0, LEADING};
    float care[4], taste[4][5];
    int wild_steps = below(6 * players * players);
    // Some games begin with plainly laid lands. Those steps are not learned from, since nobody is expected to go on so.
    int plain_steps = below(5) < 2 ? below(1 + below(14 * players * players)) : 0;
    for (int seat = 0; seat < players; seat++) {
        at.homes[seat] = {int16_t(seat ? 4 : 6), 1, 2}, care[seat] = NOISES[below(12)];
        for (float &liking : taste[seat]) liking = care[seat] * gumbel();
    }
    struct Step { Position position; Points best, chosen; };
    std::vector<Step> steps;
    while (at.card != ENDED && at.round <= LAST_ROUND) {
        plain = plain_steps-- > 0;
        auto &found = choices(at);
        int seat = at.mover;
        float noise = wild_steps-- > 0 ? 2 : care[seat];
        Choice *best = &found[0], *chosen = best;
        float most = -1e9;
        for (auto &choice : found) {
            if (choice.worth > best->worth) best = &choice;
            float liking = at.card == LEADING ? taste[seat][choice.plan.card] : 0;
            if (float worth = choice.worth + liking + noise * gumbel(); worth > most) most = worth, chosen = &choice;
        }
        if (uniform() < noise / 20) chosen = &found[below(found.size())];
        Step step{at, best->points, chosen->points};
        at = chosen->after;
        Home &home = at.homes[seat];
        if (noise > 1 && plots[home.plot].points > plots[step.position.homes[seat].plot].points && !below(4))
            home.flaws++, step.chosen = expected(at);
        if (!plain) steps.push_back(step);
    }
    // TD(lambda), leaving out what an exploring move gave away. One of many steps in a turn cuts the trace less.
    Points target = with_outputs(at, nullptr);
    float keep = std::pow(LAMBDA, 2.f / players);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        for (int seat = 0; seat < players; seat++) target[seat] = step->best[seat] + keep * (target[seat] - step->chosen[seat]);
        memory.add({step->position, target});
    }
    return at;
}

extern "C" {
float *weights(int) { return (float *)&network.weights; }

void begin(int seats, int seed, InputsOf names, Grow grower, Plot *first) {
    players = seats, rng.seed(seed), inputs_of = names, grow = grower;
    plots = {*first}, grown = {{}};
}

// For tests. It is the last that this twin can do, since the plots are replaced.
void evaluate(const Position *position, const Plot *own_plots, Points *points) {
    plots.assign(own_plots, own_plots + players);
    *points = expected(*position);
}

// Plays so many games and learns from them. Reports the mean score, the mean length and the error.
void generation(int games, float rate, float *report) {
    size_t before = memory.added;
    for (int game = 0; game < games; game++) {
        Position end = play();
        for (int seat = 0; seat < players; seat++) report[0] += float(end.homes[seat].points()) / players / games;
        report[1] += float(end.round) / games;
    }
    int batches = 1 + TIMES_TAUGHT * (memory.added - before) / BATCH;
    for (int batch = 0; batch < batches; batch++) {
        for (int i = 0; i < BATCH; i++) {
            auto &[at, target] = memory.any();
            const Terms &terms = terms_of(at);
            auto pass = network.forward(terms);
            Points points = with_outputs(at, pass.outputs), errors{};
            for (int seat = 0; seat < players; seat++) errors[(seat - at.leader + players) % players] = points[seat] - target[seat];
            report[2] += centre(errors, players) / BATCH / batches;
            network.backward(terms, pass, errors.data());
        }
        network.step(rate, DECAY);
    }
}
}
