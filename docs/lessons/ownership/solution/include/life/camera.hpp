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

/// The text that goes with a frame. A derived class can return other text.
class Caption {
public:
    virtual ~Caption() = default;
    virtual std::string text() const { return "Life"; }
};

/// Frames recorded so far. Several cameras may share one tally.
struct Tally {
    int frames = 0;
};

// These let a failed test print its values. They are templates, so if you write your own operator<<, the
// compiler chooses yours.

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

    /// Records one frame with the caption's current text, and adds one to the tally. Does nothing if there is
    /// no film.
    void shoot(const std::string& picture);

    /// Destroys the old film at once, and uses this one from now on.
    void load(std::unique_ptr<Film> film);

    /// Gives the film to the caller, and leaves the camera with no film. Returns null if it had none.
    std::unique_ptr<Film> eject();

private:
    const Caption& caption_;
    Tally& tally_;
    std::unique_ptr<Film> film_;
};

}  // namespace life
