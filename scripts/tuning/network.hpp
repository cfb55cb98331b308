// The network of game/core/judging/neural_net.py in floating point, and how it learns.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <random>
#include <vector>

constexpr int MOST_INPUTS = 2400, MOST_SEATS = 5, BATCH = 256;
using Sixteen = float __attribute__((vector_size(64), may_alias));
using Points = std::array<float, MOST_SEATS>;

// Python names the inputs of a part: given a network's number and the part's numbers, it lists their rows.
using InputsOf = int (*)(int network, const int *part, int length, int *rows);
inline InputsOf inputs_of;

inline std::mt19937_64 rng;
inline float uniform() { return ((rng() >> 41) + 0.5f) / (1 << 23); }
inline int below(int count) { return rng() % count; }
inline float gumbel() { return -std::log(-std::log(uniform())); }
inline uint64_t mixed(uint64_t a, uint64_t b) {
    a = (a ^ b) * 0x9E3779B97F4A7C15;
    return a ^ a >> 29;
}

// How far a seat is ahead of its rivals, the nearest counting most.
inline float lead(const Points &points, int players, int seat, float spread) {
    if (players == 2) return points[seat] - points[1 - seat];
    float against = 0;
    for (int rival = 0; rival < players; rival++)
        if (rival != seat) against += std::exp(std::min(60.f, (points[rival] - points[seat]) / spread));
    return -spread * std::log(against + 1e-30f);
}

// Only differences between seats matter. Large errors are cut short, so that freak games do not rule.
inline float centre(Points &errors, int players) {
    float mean = 0, squares = 0;
    for (int seat = 0; seat < players; seat++) mean += errors[seat] / players;
    for (int seat = 0; seat < players; seat++) {
        squares += (errors[seat] - mean) * (errors[seat] - mean) / players;
        errors[seat] = std::clamp(errors[seat] - mean, -5.f, 5.f);
    }
    return squares;
}

struct Term { int part; float amount; };
using Terms = std::vector<Term>;

template <class Example> struct Memory {
    size_t capacity, added = 0;
    std::vector<Example> examples;
    void add(Example example) {
        if (examples.size() < capacity) examples.push_back(std::move(example));
        else examples[added % capacity] = std::move(example);
        added++;
    }
    const Example &any() const { return examples[below(examples.size())]; }
};

// Each part's rows are summed once for all that use it. While the weights are changing, that only pays with FEW_PARTS.
template <int WIDE, int NARROW, int OUTPUTS, bool FEW_PARTS> struct Network {
    // Python reads and writes these as one array.
    struct alignas(64) Weights { float second[WIDE][NARROW], bias[NARROW], last[OUTPUTS][NARROW], first[MOST_INPUTS][WIDE]; };
    struct alignas(64) Pass { float wide[WIDE], narrow[NARROW], outputs[OUTPUTS]; };
    struct alignas(64) Row { float units[WIDE]; };
    struct alignas(64) Part { int summed_at = -1, slope = -1; int16_t count = 0, inputs[27]; };
    static constexpr int SLOTS = FEW_PARTS ? 1 << 14 : 1 << 19;

    int number, steps = 0, inputs_used = 0;
    Weights weights, slopes, mean, square;
    std::vector<Part> parts;
    std::vector<Row> rows, part_slopes;
    std::vector<int> taught;
    struct { uint64_t key; int part; } slots[SLOTS];

    explicit Network(int number) : number(number) {}

    int part(std::initializer_list<int> numbers) {
        uint64_t key = 1;
        for (int each : numbers) key = key * 67 + each + 32;
        uint64_t slot = mixed(key, 0) % SLOTS;
        while (slots[slot].key && slots[slot].key != key) slot = (slot + 1) % SLOTS;
        if (!slots[slot].key) {
            int inputs[64], count = inputs_of(number, numbers.begin(), numbers.size(), inputs);
            slots[slot] = {key, int(parts.size())};
            Part &part = parts.emplace_back();
            for (int i = 0; i < count; i++) part.inputs[part.count++] = inputs[i], inputs_used = std::max(inputs_used, inputs[i] + 1);
            rows.emplace_back();
        }
        __builtin_prefetch(&parts[slots[slot].part]);
        return slots[slot].part;
    }

    const float *row(int index) {
        Part &part = parts[index];
        if (part.summed_at != steps) {
            Row sum{};
            for (int i = 0; i < part.count; i++)
                for (int u = 0; u < WIDE; u++) sum.units[u] += weights.first[part.inputs[i]][u];
            rows[index] = sum, part.summed_at = steps;
        }
        return rows[index].units;
    }

    Pass forward(const Terms &terms, bool learning = false) {
        Pass pass{};
        struct { const Sixteen *row; float amount; } added[400];
        int rows_added = 0;
        for (auto [index, amount] : terms)
            if (FEW_PARTS || !learning) added[rows_added++] = {(Sixteen *)row(index), amount};
            else for (int i = 0; i < parts[index].count; i++) added[rows_added++] = {(Sixteen *)weights.first[parts[index].inputs[i]], amount};
        for (int block = 0; block < WIDE / 16; block += 4) {  // As many units at a time as the registers hold.
            Sixteen sums[4] = {};
            for (int i = 0; i < rows_added; i++)
                for (int u = 0; u < 4; u++) sums[u] += added[i].amount * added[i].row[block + u];
            memcpy(pass.wide + 16 * block, sums, sizeof sums);
        }
        int active[WIDE], count = 0;
        for (int u = 0; u < WIDE; u++) active[count] = u, count += pass.wide[u] > 0;
        Sixteen narrow[NARROW / 16];
        memcpy(narrow, weights.bias, sizeof narrow);
        for (int i = 0; i < count; i++)
            for (int v = 0; v < NARROW / 16; v++) narrow[v] += pass.wide[active[i]] * ((Sixteen *)weights.second[active[i]])[v];
        for (int v = 0; v < NARROW; v++) pass.narrow[v] = std::max(narrow[v / 16][v % 16], 0.f);
        for (int o = 0; o < OUTPUTS; o++)
            for (int v = 0; v < NARROW; v++) pass.outputs[o] += pass.narrow[v] * weights.last[o][v];
        return pass;
    }

    void spread(const Part &part, const float *slope, float amount) {
        Sixteen scaled[WIDE / 16];
        for (int u = 0; u < WIDE / 16; u++) scaled[u] = amount * ((const Sixteen *)slope)[u];
        for (int i = 0, count = part.count; i < count; i++) {
            Sixteen *row = (Sixteen *)slopes.first[part.inputs[i]];
            for (int u = 0; u < WIDE / 16; u++) row[u] += scaled[u];
        }
    }

    void backward(const Terms &terms, const Pass &pass, const float *errors) {
        alignas(64) float narrow[NARROW] = {}, wide[WIDE] = {};
        for (int o = 0; o < OUTPUTS; o++)
            for (int v = 0; v < NARROW; v++) {
                slopes.last[o][v] += errors[o] * pass.narrow[v];
                narrow[v] += pass.narrow[v] > 0 ? errors[o] * weights.last[o][v] : 0;
            }
        for (int v = 0; v < NARROW; v++) slopes.bias[v] += narrow[v];
        int active[WIDE], count = 0;
        for (int u = 0; u < WIDE; u++) active[count] = u, count += pass.wide[u] > 0;
        for (int i = 0; i < count; i++) {
            int u = active[i];
            float sum = 0, unit = pass.wide[u];
#pragma GCC unroll 1
            for (int v = 0; v < NARROW; v++) slopes.second[u][v] += unit * narrow[v], sum += weights.second[u][v] * narrow[v];
            wide[u] = sum;
        }
        for (auto [index, amount] : terms) {
            Part &part = parts[index];
            if (!FEW_PARTS) { spread(part, wide, amount); continue; }
            if (part.slope < 0) part.slope = taught.size(), taught.push_back(index), part_slopes.push_back({});
            float *__restrict slope = part_slopes[part.slope].units;
            for (int u = 0; u < WIDE; u++) slope[u] += amount * wide[u];
        }
    }

    // Adam, over all that `backward` has gathered.
    void step(float rate, float decay) {
        for (int index : taught) {
            spread(parts[index], part_slopes[parts[index].slope].units, 1);
            parts[index].slope = -1;
        }
        taught.clear(), part_slopes.clear();
        float *__restrict w = (float *)&weights, *__restrict g = (float *)&slopes;
        float *__restrict m = (float *)&mean, *__restrict s = (float *)&square;
        float forget = std::max(0.002f, 1.f / ++steps);
        rate *= std::min(1.f, steps / 200.f);
        for (int i = 0, count = weights.first[inputs_used] - w; i < count; i++) {
            m[i] += 0.1f * (g[i] - m[i]) + 1e-20f;  // The constant keeps clear of slow subnormal numbers.
            s[i] += forget * (g[i] * g[i] - s[i]) + 1e-12f;
            w[i] -= rate * (m[i] / std::sqrt(s[i] + 0.01f) + decay * w[i]);
            g[i] = 0;
        }
    }
};
