fn main() {
    unmuddle::app::start();
}
