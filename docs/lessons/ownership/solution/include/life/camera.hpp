#pragma once

#include <memory>
#include <ostream>
#include <string>

namespace life {

/// Where frames are recorded. A real film holds a file open until it is destroyed.
class Film {
public:
    virtual ~Film() = default;
    virtual void record(const std::string& caption, const std::string& picture) = 0;
};

/// The words that go with a frame. Derive from it for other words.
class Caption {
public:
    virtual ~Caption() = default;
    virtual std::string text() const { return "Life"; }
};

/// Frames recorded so far. Several cameras may share one tally.
struct Tally {
    int frames = 0;
};

// These let a failed test print its values. They are templates, so that they give way to an operator<< of
// your own.

template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Film& /*film*/) {
    return out << "a film";
}

template <class Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Tally& tally) {
    return out << tally.frames << " frames";
}

/// Owns its film, if it has one. Borrows its caption and its tally, which must outlive it.
class Camera {
public:
    Camera(const Caption& caption, Tally& tally, std::unique_ptr<Film> film);
    ~Camera();

    /// Records one frame with the caption's present text, and adds one to the tally. With no film, does
    /// neither.
    void shoot(const std::string& picture);

    /// Destroys the old film at once, and uses this one from now on.
    void load(std::unique_ptr<Film> film);

    /// Gives the film to the caller, and is left with none. Null if there was none.
    std::unique_ptr<Film> eject();

private:
    const Caption& caption_;
    Tally& tally_;
    std::unique_ptr<Film> film_;
};

}  // namespace life
