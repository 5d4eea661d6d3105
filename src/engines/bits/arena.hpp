#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

namespace life {

/// Memory that starts on a cache line and can grow. A large block grows without being copied, and its
/// unused end takes no memory, which a std::vector cannot promise.
class GrowingBlock {
public:
    /// Huge pages make scattered reads much faster, and round the memory up by as much as 2 MiB.
    explicit GrowingBlock(bool wants_huge_pages) : wants_huge_pages_(wants_huge_pages) {}
    GrowingBlock(const GrowingBlock&) = delete;
    GrowingBlock& operator=(const GrowingBlock&) = delete;
    ~GrowingBlock();

    void* data() const { return start_; }
    std::size_t size() const { return size_; }
    /// Keeps the bytes that it has, though perhaps at another address.
    void resize(std::size_t size);

private:
    char* allocation_ = nullptr;
    char* start_ = nullptr;
    std::size_t size_ = 0;
    bool wants_huge_pages_;
};

/// Plain items, known by 32-bit numbers. Adding one may move them all.
template <class Item>
class Arena {
public:
    explicit Arena(bool wants_huge_pages = false) : block_(wants_huge_pages) {}

    std::uint32_t size() const { return size_; }
    Item& operator[](std::size_t index) { return static_cast<Item*>(block_.data())[index]; }
    const Item& operator[](std::size_t index) const { return static_cast<const Item*>(block_.data())[index]; }

    std::uint32_t add(const Item& item) {
        if ((size_ + std::size_t{1}) * sizeof(Item) > block_.size()) {
            block_.resize(2 * block_.size() + 16 * sizeof(Item));
        }
        new (&(*this)[size_]) Item(item);
        return size_++;
    }

    /// Gives back the memory of the rest.
    void shorten_to(std::uint32_t size) {
        size_ = size;
        block_.resize(size * sizeof(Item));
    }

private:
    GrowingBlock block_;
    std::uint32_t size_ = 0;
};

}  // namespace life
