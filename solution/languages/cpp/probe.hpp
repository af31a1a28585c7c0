// What an altered copy of a solution calls. ../../language.h describes each function.
#include "probe.h"
#include "supplied.hpp"

template <class T> void snakemaze_add_fields(std::vector<long long> &fields, const T &value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        fields.push_back(static_cast<long long>(value));
    } else if constexpr (std::is_same_v<T, std::string>) { // a key, such as "3,4,H"
        for (size_t i = 0; i < value.size(); i++) {
            if (std::isalpha(value[i])) fields.push_back(value[i]);
            if (std::isdigit(value[i]) && (i == 0 || !std::isdigit(value[i - 1])))
                fields.push_back(std::atoll(&value[i]));
        }
    } else if constexpr (requires { std::begin(value); }) {
        for (const auto &part : value) snakemaze_add_fields(fields, part);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([&](const auto &...parts) { (snakemaze_add_fields(fields, parts), ...); },
                   value);
    } else if constexpr (requires { *value; }) {
        if (value) snakemaze_add_fields(fields, *value);
    } else { // C++ cannot list a struct's members, but those of a pose are ints or smaller
        T copy = value;
#if __has_builtin(__builtin_clear_padding)
        __builtin_clear_padding(&copy);
#endif
        std::array<int, (sizeof(T) + sizeof(int) - 1) / sizeof(int)> words{};
        std::memcpy(words.data(), static_cast<const void *>(&copy), sizeof copy);
        snakemaze_add_fields(fields, words);
    }
}

template <class... T> bool snakemaze_note(int site, const T &...values) {
    std::vector<long long> fields;
    (snakemaze_add_fields(fields, values), ...);
    snakemaze_log(site, fields.data(), static_cast<int>(fields.size()));
    return true;
}

template <class T> T &&snakemaze_see(int site, T &&value) {
    snakemaze_note(site, value);
    return std::forward<T>(value);
}

// The second argument of these only gives the value its type.
template <class T> T snakemaze_as(int site, const T &, std::type_identity_t<T> value) {
    return snakemaze_see(site, value);
}

template <class Queue>
auto snakemaze_put(int site, const Queue &, typename Queue::value_type value) {
    return snakemaze_see(site, value);
}

template <class Queue, class... T> auto snakemaze_make(int site, const Queue &queue, T &&...parts) {
    return snakemaze_put(site, queue, typename Queue::value_type(std::forward<T>(parts)...));
}
