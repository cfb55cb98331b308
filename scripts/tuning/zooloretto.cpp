// Self-play for Zooloretto. Both networks learn by TD(lambda), with the luck of each draw taken off the targets.
#include "zoo_judge.hpp"

constexpr float FUTURE_LAMBDA = 0.6, ROUND_LAMBDA = 0.5, NOISE = 0.2, BLUNDERS = 0.02, ROUND_SAMPLES = 0.6;
constexpr float FUTURE_DECAY = 0.04, ROUND_DECAY = 0.015, FUTURE_TIMES_TAUGHT = 4, ROUND_TIMES_TAUGHT = 2;
// The share of a tile's worth that a seat ends up with: alone in the round, with one rival, with more.
constexpr float LUCK_KEPT[] = {0.6, 0.42, 0.3};

// The network should make up what is `missing` for each seat. `starter` is -1 within a round.
struct Example { int players, starter; std::vector<View> views; Points missing; };
Memory<Example> round_ends{300'000}, moments{150'000};
float variance_table[MOST_SEATS + 1][4];
int fewest, most;

// One choice: the luck of the draw before it, the best option's points, and where the chosen one led.
struct Step { Points luck, best, points; State state; };

// How much better than an average tile this one is for each seat. It averages to nothing, whatever the networks say.
Points luck_of(const Judge &judge, const State &state, int tile) {
    Points luck{};
    int going = Judge::going_on(state), seats = state.players - __builtin_popcount(state.out);
    for (int seat = 0; seat < state.players; seat++) {
        if (state.out >> seat & 1) continue;
        uint64_t hash = state.zoos[seat].hash();
        for (int other = 0; other < TILES; other++)
            if (state.bag[other]) {
                float worth = judge.with_load(seat, state.zoos[seat], hash, {1, 1, 0, {int8_t(other)}}, going);
                luck[seat] += LUCK_KEPT[min(seats, 3) - 1] * worth * ((other == tile) - float(state.bag[other]) / state.tiles_left);
            }
    }
    return luck;
}

// The seat looks one move ahead, and while `exploring` errs a little so that other moves get tried.
Step choose(const Judge &judge, State state, bool exploring = true) {
    static std::vector<State> options;
    options.clear();
    Step step{};
    int seat = state.seat, tile = -1;
    bool blunders = exploring && !state.drawing && uniform() < BLUNDERS;
    if (state.drawing) {
        step.luck = luck_of(judge, state, tile = state.draw());
        state.bag[tile]--, state.tiles_left--, state.drawing = false;
    }
    for (int i = 0; i < state.truck_count; i++) {
        const Truck &truck = state.trucks[i];
        bool repeats = std::any_of(state.trucks, state.trucks + i, [&](auto &other) { return !memcmp(&other, &truck, sizeof truck); });
        if (repeats || truck.taken || truck.fill == (tile < 0 ? 0 : truck.size)) continue;
        State &after = options.emplace_back(state);
        if (tile >= 0) after.trucks[i].tiles[after.trucks[i].fill++] = tile;
        else {
            after.trucks[i] = {truck.size, 0, true}, after.out |= 1 << seat;
            int going = after.out == (1 << state.players) - 1 ? 4 * (state.tiles_left >= END_STACK) : Judge::going_on(after);
            after.zoos[seat] = judge.unloaded(seat, state.zoos[seat], truck, going).zoo;
        }
        after.pass_turn();
    }
    if (tile < 0) {
        if (state.free_spaces()) options.emplace_back(state).drawing = true;
        auto &ranked = judge.ranked_spendings(state, seat, Judge::going_on(state));
        int wild = blunders && ranked.size() ? below(ranked.size()) : -1;
        for (int rank = 0; rank < int(ranked.size()); rank++)
            if (rank < 2 || rank == wild || ranked[rank].expands) options.emplace_back(state).spend(ranked[rank]);
    }
    float best = -1e9, chosen = -1e9;
    for (const State &after : options) {
        Points points = judge.points(after);
        float worth = lead(points, state.players, seat, 4), whim = blunders ? gumbel() : worth + exploring * NOISE * gumbel();
        if (worth > best) best = worth, step.best = points;
        if (whim > chosen) chosen = whim, step.points = points, step.state = after;
    }
    return step;
}

// Each position's target is what the best choices after it led to, blended with what they promised.
void remember_round(const Judge &judge, const std::vector<Step> &steps) {
    Points surprise{};
    for (int i = steps.size() - 2; i >= 0; i--) {
        for (int seat = 0; seat < MOST_SEATS; seat++)
            surprise[seat] = steps[i + 1].best[seat] - steps[i + 1].luck[seat] + ROUND_LAMBDA * surprise[seat] - steps[i].points[seat];
        if (uniform() > ROUND_SAMPLES && steps[i].state.tiles_left > END_STACK) continue;
        Example example{steps[i].state.players, -1, {}, surprise};
        judge.points(steps[i].state, &example.views);
        for (auto &view : example.views) example.missing[view.seat] += view.output;
        moments.add(std::move(example));
    }
}

// One step towards the variances under which the winners were likeliest.
void fit_variances(const Points &points, const std::array<float, 4> &doubts, const Points &won, int players, float rate) {
    float *variances = variance_table[players], variance = 0.01, slope = 0;
    for (int i = 0; i < 4; i++) variance += variances[i] * doubts[i];
    float spread = std::sqrt(variance);
    for (int seat = 0; seat < players; seat++)
        slope += (1 / (1 + std::exp(min(60.f, -lead(points, players, seat, spread) / spread))) - won[seat]) * (points[seat] - points[0]) / spread;
    for (int i = 0; i < 4; i++) variances[i] *= std::exp(rate * slope * variances[i] * doubts[i] / variance);
}

float play(int players, float rate) {
    struct RoundEnd { Example example; Points known, guess, fortune; };
    std::vector<RoundEnd> ends;
    std::vector<std::pair<Points, std::array<float, 4>>> forecasts;
    std::vector<Step> steps;
    State state = State::start(players);
    while (!state.over()) {
        state.round_over = false, steps.clear();
        Judge judge(state);
        while (!state.round_over) state = steps.emplace_back(choose(judge, state)).state;
        remember_round(judge, steps);
        RoundEnd end{{players, state.seat}};
        for (auto &step : steps) {
            for (int seat = 0; seat < players; seat++) end.fortune[seat] += step.luck[seat] + step.points[seat] - step.best[seat];
            if (!step.state.over() && !below(step.state.tiles_left > END_STACK ? 10 : 2)) forecasts.push_back({step.points, judge.doubts(step.state)});
        }
        for (int seat = 0; seat < players && !state.over(); seat++) {
            Outlook outlook(state, seat, rounds_to_come(players, state.tiles_left));
            View &view = end.example.views.emplace_back(View{seat});
            outlook.describe(state.zoos[seat], future_network, view.terms);
            end.known[seat] = outlook.first_guess(state.zoos[seat]);
            end.guess[seat] = end.known[seat] + future_network.forward(view.terms).outputs[0] + start_points[players][(seat - state.seat + players) % players];
        }
        ends.push_back(std::move(end));
    }
    Points target{}, ranks{}, won{};
    float mean = 0;
    for (int seat = 0; seat < players; seat++) {
        mean += float(state.zoos[seat].points()) / players, ranks[seat] = 1000 + 64 * state.zoos[seat].points() + state.zoos[seat].coins;
        target[seat] = state.zoos[seat].points() - ends.back().fortune[seat];
    }
    float top = *std::max_element(ranks.begin(), ranks.end());
    for (int seat = 0; seat < players; seat++) won[seat] = float(ranks[seat] == top) / std::count(ranks.begin(), ranks.end(), top);
    for (auto &[points, doubts] : forecasts) fit_variances(points, doubts, won, players, 5 * rate);
    for (auto end = ends.rbegin() + 1; end != ends.rend(); ++end) {
        for (int seat = 0; seat < players; seat++) {
            end->example.missing[seat] = target[seat] - end->known[seat];
            target[seat] = FUTURE_LAMBDA * target[seat] + (1 - FUTURE_LAMBDA) * end->guess[seat] - end->fortune[seat];
        }
        round_ends.add(std::move(end->example));
    }
    return mean;
}

float learn(ZooNetwork &network, const Memory<Example> &memory, int examples, float rate, float decay) {
    int batches = 1 + examples / BATCH;
    float error = 0;
    for (int batch = 0; batch < batches; batch++) {
        const Example *chosen[BATCH];
        // Each pass fetches what the next one follows, so that the cache misses overlap.
        for (auto &example : chosen) __builtin_prefetch(example = &memory.any());
        for (auto example : chosen) __builtin_prefetch(example->views.data());
        for (auto example : chosen)
            for (auto &view : example->views) __builtin_prefetch(view.terms.data()), __builtin_prefetch(&view.terms.back());
        for (auto example : chosen) {
            auto &[players, starter, views, missing] = *example;
            for (auto &view : views)
                for (auto &term : view.terms) __builtin_prefetch(&network.parts[term.part]);
            ZooNetwork::Pass passes[MOST_SEATS];
            Points errors{};
            for (int seat = 0; seat < players; seat++)
                errors[seat] = (starter < 0 ? 0 : start_points[players][(seat - starter + players) % players]) - missing[seat];
            for (auto &view : views) errors[view.seat] += (passes[view.seat] = network.forward(view.terms, true)).outputs[0];
            error += centre(errors, players) / BATCH / batches;
            for (auto &view : views) network.backward(view.terms, passes[view.seat], &errors[view.seat]);
            for (int place = 0; starter >= 0 && place < players; place++) start_points[players][place] -= rate / 5 * errors[(starter + place) % players];
        }
        network.step(rate, decay);
    }
    return error;
}

extern "C" {
float *weights(int network) { return (float *)&(network ? round_network : future_network).weights; }
float *starts(int players) { return start_points[players]; }
float *variances(int players) { return variance_table[players]; }

void begin(int fewest_players, int most_players, int seed, InputsOf names) {
    fewest = fewest_players, most = most_players, rng.seed(seed), shuffle.seed(seed), inputs_of = names;
    for (auto &row : variance_table) row[0] = 3, row[1] = 1, row[2] = 0.5, row[3] = 0.2;
}

void evaluate(const State *state, Points *points) { *points = Judge(*state).points(*state); }

void rollouts(const State *start, int count, int seed, float *means) {
    for (int rollout = 0; rollout < count; rollout++) {
        State state = *start;
        shuffle.seed(seed * count + rollout);
        while (!state.over()) {
            state.round_over = false;
            for (Judge judge(state); !state.round_over;) {
                Step step = choose(judge, state, false);
                state = step.state;
                for (int seat = 0; seat < state.players; seat++) means[seat] -= step.luck[seat] / count;
            }
        }
        for (int seat = 0; seat < state.players; seat++) means[seat] += float(state.zoos[seat].points()) / count;
    }
}

// Plays so many games and learns from them. Reports the mean score and both networks' errors.
void generation(int games, float rate, float *report) {
    size_t ends_before = round_ends.added, moments_before = moments.added;
    for (int game = 0; game < games; game++) report[0] += play(fewest + below(most - fewest + 1), rate) / games;
    report[1] = learn(future_network, round_ends, FUTURE_TIMES_TAUGHT * (round_ends.added - ends_before), rate, FUTURE_DECAY);
    report[2] = learn(round_network, moments, ROUND_TIMES_TAUGHT * (moments.added - moments_before), rate, ROUND_DECAY);
}
}
