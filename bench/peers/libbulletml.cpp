// Times libbulletml on the files given, in the setting of `tamaya trace` at two ranks with $rand fixed.
// Prints the milliseconds spent in ticks, and how many bullets were fired.
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <memory>
#include <vector>

constexpr double DEGREE = M_PI / 180;

struct Mover;
std::vector<std::unique_ptr<Mover>> movers;
long fired = 0;
int now = 0;
double rank, fixedRand;

struct Mover {
  double x, y, heading, pace, driftX = 0, driftY = 0;
  bool gone = false;
  std::unique_ptr<BulletMLRunner> driver;
  Mover(double x, double y, double heading, double pace) : x(x), y(y), heading(heading), pace(pace) {}
};

struct Driver : BulletMLRunner {
  Mover& self;
  Driver(BulletMLParser* parser, Mover& self) : BulletMLRunner(parser), self(self) {}
  Driver(BulletMLState* state, Mover& self) : BulletMLRunner(state), self(self) {}

  static double inCircle(double angle) { return angle - std::floor(angle / 360) * 360; }
  int getTurn() override { return now; }
  double getRank() override { return rank; }
  double getRand() override { return fixedRand; }
  double getDefaultSpeed() override { return 1; }
  double getAimDirection() override { return inCircle(std::atan2(200 - self.x, self.y - 400) / DEGREE); }
  double getBulletDirection() override { return inCircle(self.heading); }
  double getBulletSpeed() override { return self.pace; }
  double getBulletSpeedX() override { return self.driftX; }
  double getBulletSpeedY() override { return self.driftY; }
  void doChangeDirection(double heading) override { self.heading = heading; }
  void doChangeSpeed(double pace) override { self.pace = pace; }
  void doAccelX(double drift) override { self.driftX = drift; }
  void doAccelY(double drift) override { self.driftY = drift; }
  void doVanish() override { self.gone = true; }
  void createSimpleBullet(double heading, double pace) override {
    movers.push_back(std::make_unique<Mover>(self.x, self.y, heading, pace));
    fired++;
  }
  void createBullet(BulletMLState* state, double heading, double pace) override {
    createSimpleBullet(heading, pace);
    movers.back()->driver = std::make_unique<Driver>(state, *movers.back());
  }
};

void tick(Mover& emitter) {
  const size_t old = movers.size();
  if (!emitter.gone) emitter.driver->run();
  size_t kept = 0;
  for (size_t i = 0; i < movers.size(); i++) {
    Mover& mover = *movers[i];
    if (i < old) {
      if (mover.driver) mover.driver->run();
      mover.x += mover.driftX + mover.pace * std::sin(mover.heading * DEGREE);
      mover.y += mover.driftY - mover.pace * std::cos(mover.heading * DEGREE);
    }
    if (!mover.gone) movers[kept++].swap(movers[i]);
  }
  movers.resize(kept);
}

int main(int count, char** files) {
  std::chrono::duration<double, std::milli> spent{0};
  for (int i = 2; i < 2 * count; i++) {
    rank = i % 2 ? 1 : 0.5;
    fixedRand = i % 2 ? 0.25 : 0.5;
    BulletMLParserTinyXML parser(files[i / 2]);
    parser.build();
    Mover emitter(200, 100, 180, 0);
    emitter.driver = std::make_unique<Driver>(&parser, emitter);
    const auto began = std::chrono::steady_clock::now();
    for (now = 0; now < 300; now++) tick(emitter);
    spent += std::chrono::steady_clock::now() - began;
    movers.clear();
  }
  std::printf("%f %ld\n", spent.count(), fired);
}
