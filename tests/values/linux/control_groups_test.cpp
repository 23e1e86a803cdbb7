#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "values/platform/linux/caps.hpp"

namespace upstar::test {
namespace {

// A mock of /proc and /sys.
class ControlGroups : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(root_); }

  void write(const std::string& path, const std::string& line) const {
    std::filesystem::create_directories(std::filesystem::path(root_ + path).parent_path());
    std::ofstream(root_ + path, std::ios::app) << line << '\n';
  }
  void mount(const std::string& top_group, const std::string& folder, const std::string& kind) {
    write("/proc/self/mountinfo",
          "40 36 0:36 " + top_group + " " + folder + " rw shared:9 - " + kind);
  }
  void join(const std::string& line) const { write("/proc/self/cgroup", line); }
  std::uint64_t limit() const { return control_group_bytes(root_); }
  std::uint64_t cores() const { return control_group_cores(root_); }

 private:
  std::string root_ = testing::TempDir() + "upstar-groups-" + std::to_string(getpid());
};

TEST_F(ControlGroups, MayBeMissingOrUnlimited) {
  EXPECT_EQ(limit(), UINT64_MAX);
  mount("/", "/sys/fs/cgroup", "cgroup2 cgroup2 rw");
  join("0::/a");
  write("/sys/fs/cgroup/a/memory.max", "max");
  write("/sys/fs/cgroup/a/memory.high", "");
  EXPECT_EQ(limit(), UINT64_MAX);
}

TEST_F(ControlGroups, RoundAQuotaOfTimeUpToCores) {
  mount("/", "/sys/fs/cgroup", "cgroup2 cgroup2 rw");
  mount("/", "/cpu", "cgroup cgroup rw,cpu,cpuacct");
  join("3:cpu,cpuacct:/c");
  join("0::/a/b");
  write("/sys/fs/cgroup/a/b/cpu.max", "max 100000");
  write("/cpu/c/cpu.cfs_quota_us", "-1");
  write("/cpu/c/cpu.cfs_period_us", "100000");
  EXPECT_EQ(cores(), UINT64_MAX);
  write("/sys/fs/cgroup/a/cpu.max", "250000 100000");
  EXPECT_EQ(cores(), 3);
  write("/cpu/cpu.cfs_quota_us", "200000");
  write("/cpu/cpu.cfs_period_us", "100000");
  EXPECT_EQ(cores(), 2);
}

TEST_F(ControlGroups, OfVersion2GiveTheLeastAlongThePath) {
  mount("/", "/", "ext4 /dev/sda rw");
  mount("/", "/sys/fs/cgroup", "cgroup2 cgroup2 rw,nsdelegate");
  join("0::/slurm/job:7/step 0/task");
  write("/sys/fs/cgroup/slurm/memory.max", "9000000000");
  write("/sys/fs/cgroup/slurm/job:7/memory.max", "5000000000");
  write("/sys/fs/cgroup/slurm/job:7/step 0/memory.max", "7000000000");
  write("/sys/fs/cgroup/slurm/job:7/step 0/task/memory.max", "max");
  write("/sys/fs/cgroup/slurm/job:8/memory.max", "1000");
  EXPECT_EQ(limit(), 5'000'000'000);
  write("/sys/fs/cgroup/slurm/job:7/step 0/task/memory.high", "3000");
  EXPECT_EQ(limit(), 3000);
}

TEST_F(ControlGroups, OfVersion1AreFoundWhereverTheyAreMounted) {
  mount("/", "/groups/cpu", "cgroup cgroup rw,cpu");
  mount("/", "/groups/all\\040memory", "cgroup none rw,blkio,memory");
  mount("/", "/groups/unified", "cgroup2 cgroup2 rw");
  join("5:cpu:/other\n4:blkio,memory:/slurm/job\n0::/");
  write("/groups/all memory/memory.limit_in_bytes", "9223372036854771712");
  write("/groups/all memory/slurm/memory.limit_in_bytes", "4000");
  write("/groups/all memory/slurm/job/memory.limit_in_bytes", "6000");
  write("/groups/all memory/other/memory.limit_in_bytes", "1000");
  write("/groups/cpu/other/memory.limit_in_bytes", "1000");
  EXPECT_EQ(limit(), 4000);
}

TEST_F(ControlGroups, InAContainerStartAtItsOwn) {
  mount("/docker/c1", "/sys/fs/cgroup/memory", "cgroup cgroup ro,memory");
  join("4:memory:/docker/c1/inner");
  write("/sys/fs/cgroup/memory/memory.limit_in_bytes", "8000");
  EXPECT_EQ(limit(), 8000);
  write("/sys/fs/cgroup/memory/inner/memory.limit_in_bytes", "7000");
  EXPECT_EQ(limit(), 7000);
  write("/sys/fs/cgroup/memory/inner/memory.stat", "rss 12\nhierarchical_memory_limit 2000");
  EXPECT_EQ(limit(), 2000);
}

TEST_F(ControlGroups, OutOfSightLeaveTheTopGroupsLimit) {
  mount("/", "/sys/fs/cgroup", "cgroup2 cgroup2 rw");
  join("0::/../elsewhere");
  write("/sys/fs/cgroup/memory.max", "8000");
  write("/sys/fs/elsewhere/memory.max", "1000");
  EXPECT_EQ(limit(), 8000);
}

TEST_F(ControlGroups, AreSoughtInTheUsualPlacesWithoutAListOfMounts) {
  write("/sys/fs/cgroup/memory.max", "8000");
  EXPECT_EQ(limit(), 8000);
  join("4:memory:/job");
  write("/sys/fs/cgroup/memory/job/memory.limit_in_bytes", "7000");
  EXPECT_EQ(limit(), 7000);
}

}  // namespace
}  // namespace upstar::test
