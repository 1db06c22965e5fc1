# Toolchain for 64-bit Arm Linux. The program is static, so it needs nothing of the target's system.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
find_program(CMAKE_C_COMPILER aarch64-linux-gnu-gcc REQUIRED)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
