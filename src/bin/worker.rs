fn main() {
    unmuddle::app::start_worker();
}
