#include "life/camera.hpp"

#include <utility>

namespace life {

Camera::Camera(const Caption& caption, Tally& tally, std::unique_ptr<Film> film)
    : caption_(caption), tally_(tally) {}

Camera::~Camera() = default;

void Camera::shoot(const std::string& picture) {
    // Write a failing test first.
}

void Camera::load(std::unique_ptr<Film> film) {}

std::unique_ptr<Film> Camera::eject() {
    return nullptr;
}

}  // namespace life
