import { Compass } from "lucide-react";
import { lazy, Suspense } from "react";
import { Route, Routes } from "react-router";
import { NoticePage } from "../components/notice-page";
import { Loading } from "../components/states";
import { HomePage } from "../features/home/home-page";
import { SignInFailedPage } from "./sign-in-failed-page";

const ReviewPage = lazy(async () => ({ default: (await import("./review-page")).ReviewPage }));
const EstatePage = lazy(async () => ({ default: (await import("./estate-page")).EstatePage }));

export function AppRoutes() {
  return (
    <Suspense
      fallback={
        <div className="h-dvh">
          <Loading />
        </div>
      }
    >
      <Routes>
        <Route path="/" element={<HomePage />} />
        <Route path="/estate/:workspace?/:tab?" element={<EstatePage />} />
        <Route path="/r/:id" element={<ReviewPage />} />
        <Route path="/auth/:step" element={<SignInFailedPage />} />
        <Route
          path="*"
          element={
            <NoticePage
              icon={Compass}
              title="There is no page here"
              text="Check the address, or start a new review."
            />
          }
        />
      </Routes>
    </Suspense>
  );
}
