#include "life/camera.hpp"

#include <utility>

namespace life {

Camera::Camera(const Caption& caption, Tally& tally, std::unique_ptr<Film> film)
    : caption_(caption), tally_(tally), film_(std::move(film)) {}

Camera::~Camera() = default;

void Camera::shoot(const std::string& picture) {
    if (film_ == nullptr) {
        return;
    }
    film_->record(caption_.text(), picture);
    ++tally_.frames;
}

void Camera::load(std::unique_ptr<Film> film) {
    film_ = std::move(film);
}

std::unique_ptr<Film> Camera::eject() {
    return std::move(film_);
}

}  // namespace life
