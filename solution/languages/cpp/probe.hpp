// What an altered copy of a solution calls. ../../probe.h describes each function.
#include "probe.h"
#include "supplied.hpp"

template <class T> void snakemaze_add(const T &value) {
    if constexpr (std::is_same_v<T, char>) {
        if (std::isgraph(value)) return snakemaze_add_word(std::string(1, value).c_str());
        snakemaze_add_number(value);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> ||
                         std::is_same_v<T, std::vector<bool>::reference>) {
        snakemaze_add_number(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        std::string word = value;
        std::ranges::replace_if(
            word, [](unsigned char c) { return !std::isprint(c); }, '?');
        snakemaze_add_word(word.c_str());
    } else if constexpr (requires { std::begin(value); }) {
        for (const auto &part : value) snakemaze_add(part);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([](const auto &...parts) { (snakemaze_add(parts), ...); }, value);
    } else if constexpr (requires { value ? *value : *value; }) {
        if (value) snakemaze_add(*value);
    } else if constexpr (std::is_trivially_copy_constructible_v<T>) {
        T copy = value;
        if constexpr (std::is_trivially_copyable_v<T>) snakemaze_clear_padding(&copy);
        snakemaze_add_members(&copy, sizeof copy, alignof(T));
    }
}

template <class... T> int snakemaze_note(int site, const T &...values) {
    snakemaze_begin(site);
    (snakemaze_add(values), ...);
    return snakemaze_end();
}

template <class T> T &&snakemaze_see(int site, T &&value) {
    snakemaze_note(site, value);
    return std::forward<T>(value);
}

// A value in braces has no type of its own, so these take one from the container.
template <class Queue>
auto snakemaze_put(int site, const Queue &, typename Queue::value_type value) {
    return snakemaze_see(site, value);
}

template <class Queue, class... T> auto snakemaze_make(int site, const Queue &queue, T &&...parts) {
    return snakemaze_put(site, queue, typename Queue::value_type(std::forward<T>(parts)...));
}

template <class T> bool snakemaze_is_large(const T &index) {
    if constexpr (std::is_integral_v<T>) return index > SNAKEMAZE_LAST_INDEX;
    return false;
}

template <class T, class... Index>
T &&snakemaze_stored(int site, T &&value, const Index &...indices) {
    if (!(snakemaze_is_large(indices) || ...)) snakemaze_note(site, 0, indices..., "=", value);
    return std::forward<T>(value);
}

template <class Items, class Index> Index snakemaze_at(int site, const Items &items, Index index) {
    if constexpr (std::ranges::random_access_range<Items> && std::is_integral_v<Index>) {
        long long size = std::ssize(items), place = index;
        if (place < 0 || place >= size) snakemaze_bad_index(site, place, size);
    }
    return index;
}
